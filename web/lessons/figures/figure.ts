import type { Label } from "hingelab";
import { classesOf } from "../../datasets/dataset.js";
import { defineLab, type LabDefinition } from "../../labs/base/definition.js";
import { Lab, type PanelView, panelOf, type Values } from "../../labs/base/lab.js";
import { Playback } from "../../labs/state/playback.js";
import { Computation } from "../../labs/state/result.js";
import { paddedExtent } from "../../plots/axes.js";
import { type Chart, type ChartOptions, chart } from "../../plots/chart.js";
import { type ScatterStyle, scatter } from "../../plots/scatter.js";
import type { JobContext } from "../../ui/latest-job.js";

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
    readonly #work = new Computation<Values<D>, Result>(this, {
      compute: async (settings, job) => {
        const result = await compute(settings, job);
        if (states) this.#playback.goTo(this.eager ? Infinity : 0, this.autoplays && !this.eager);
        return result;
      },
    });
    readonly #playback = new Playback(this, () => (this.#work.result && states?.(this.#work.result.value)) || 0);

    protected override settingsChanged(changed: ReadonlySet<keyof D["schema"]>): void {
      if ([...changed].some((key) => !viewOnly.includes(key))) this.#work.request(this.values);
    }

    protected override released(): void {
      if (states) this.#playback.goTo(0, true);
    }

    protected override transport(): unknown {
      return states && this.#playback.render();
    }

    protected override hint(): string | undefined {
      return this.#work.error?.message;
    }

    protected panel(id: keyof D["panels"]): PanelView {
      const viewed = Object.fromEntries(viewOnly.map((key) => [key, this.values[key]]));
      return panelOf(this.#work, ({ inputs, value }) =>
        views[id](value, { ...inputs, ...viewed }, this.#playback.place),
      );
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
