import type { Label } from "hingelab";
import { classesOf } from "../../datasets/dataset.js";
import { defineLab, type LabDefinition } from "../../labs/base/definition.js";
import { Lab, type PanelView, type Values } from "../../labs/base/lab.js";
import { Playback } from "../../labs/state/playback.js";
import { paddedExtent } from "../../plots/axes.js";
import { type Chart, type ChartOptions, chart } from "../../plots/chart.js";
import { type ScatterStyle, scatter } from "../../plots/scatter.js";
import { prefersReducedMotion } from "../../ui/element.js";
import { type JobContext, LatestJob } from "../../ui/latest-job.js";

interface Parts<D extends LabDefinition, Result> {
  compute(settings: Values<D>, job: JobContext<Result>): Promise<Result>;
  /** `state` is the place among the result's states, if it has several. */
  readonly views: Record<keyof D["panels"], (result: Result, settings: Values<D>, state: number) => PanelView>;
  /** Settings that only the views use, so that a change computes nothing. */
  readonly viewOnly?: readonly (keyof D["schema"])[];
  /** How many states the result has to play through. */
  readonly states?: (result: Result) => number;
}

/** A lesson's own figure: a lab that computes one result from its settings, and draws it. */
export function defineFigure<D extends LabDefinition, Result>(definition: D, parts: Parts<D, Result>): void {
  const { compute, views, viewOnly = [], states } = parts;
  class Figure extends Lab<D> {
    protected readonly definition = definition;
    readonly #job = new LatestJob<Result>(this);
    readonly #playback = new Playback(this, () => (this.#job.value && states?.(this.#job.value)) || 0);

    protected override settingsChanged(changed: ReadonlySet<keyof D["schema"]>): void {
      if ([...changed].every((key) => viewOnly.includes(key))) return;
      this.#job.run(async (job) => {
        const result = await compute(this.values, job);
        if (states) this.#playback.goTo(0, !prefersReducedMotion());
        return result;
      });
    }

    protected override transport(): unknown {
      return states && this.#playback.render();
    }

    protected override hint(): string | undefined {
      return this.#job.error?.message;
    }

    protected panel(id: keyof D["panels"]): PanelView {
      const { value, progress } = this.#job;
      const view = value ? views[id](value, this.values, this.#playback.place) : { summary: "Working…" };
      return view && { ...view, progress };
    }
  }
  defineLab(definition, Figure);
}

interface PlaneOptions extends Partial<ChartOptions> {
  readonly dots?: ScatterStyle;
  readonly padding?: number;
}

/** Two-feature samples over some layers. */
export function samplesChart({ X, y }: { X: number[][]; y: readonly Label[] }, options: PlaneOptions = {}): Chart {
  const { layers = [], dots: style, padding = 0.1, ...rest } = options;
  const classes = classesOf(y);
  const dots = X.map(([across, up], row) => ({ at: [across, up] as const, classIndex: classes.indexOf(y[row]) }));
  const domain = (axis: number) =>
    paddedExtent(
      X.map((row) => row[axis]),
      padding,
    );
  return chart({
    x: { label: "x₁", domain: domain(0) },
    y: { label: "x₂", domain: domain(1), grid: false },
    height: (width) => Math.min(380, Math.max(240, width)),
    equalUnits: true,
    layers: [...layers, scatter(dots, { classes: classes.map(String), ...style })],
    ...rest,
  });
}
