import type { SVC, SVR } from "hingelab";
import { css } from "lit";
import type { Domain } from "../../plots/axes.js";
import type { Layer } from "../../plots/chart.js";
import type { CodeSample } from "../../ui/code-dialog.js";
import type { DrawnPoint } from "../../ui/fields.js";
import { formatCount } from "../../ui/format.js";
import { LatestJob } from "../../ui/latest-job.js";
import type { ControlContext } from "../../ui/settings.js";
import { defineLab } from "../base/definition.js";
import { Lab, type PanelView } from "../base/lab.js";
import { svmCode } from "../code/svm.js";
import type { ResultOnShow } from "../state/on-show.js";
import { Playback } from "../state/playback.js";
import { Computation, type Result } from "../state/result.js";
import { type MarginSettings, marginLab } from "./definition.js";
import { PointEditor } from "./editor.js";
import { conditionsPanel, dualityPanel } from "./evidence.js";
import { planeChart, planeSummary } from "./plane.js";
import { reachOf } from "./reach.js";
import { classNames, type Scene, sceneOf, viewOf } from "./scene.js";
import {
  machineNames,
  obstacleTo,
  type Problem,
  type Solution,
  samplesOf,
  solve,
  solveInSteps,
  withConditions,
} from "./solve.js";
import { renderToolbar, toolbarStyles } from "./toolbar.js";

const MAKES_THE_SCENE: readonly (keyof MarginSettings)[] = [
  "dataset",
  "xFeature",
  "yFeature",
  "classes",
  "rows",
  "seed",
];

/** The stepped solve waits this long, so that it takes no time from a drag. */
const QUIET_MILLISECONDS = 120;

class MarginLab extends Lab<typeof marginLab> {
  static override styles = [
    Lab.styles,
    toolbarStyles,
    css`
      @container (min-width: 900px) {
        .panels.all { display: grid; grid-template: auto 1fr / minmax(0, 2fr) minmax(0, 1fr); row-gap: 6px; }
        .all [data-panel="plane"] { grid-row: 1 / 3; }
        .all [data-panel="conditions"] { min-height: 268px; }
      }
    `,
  ];

  protected readonly definition = marginLab;
  readonly #solving: Computation<Problem, Solution> = new Computation(this, {
    compute: async (problem, job) => {
      const solution = await solve(problem, job, this.#solving.result?.value);
      this.#showSelection(solution);
      return solution;
    },
    stoppedShort: ({ model }) => model.summary.status !== "converged",
  });
  readonly #stepping = new Computation<Problem, readonly (SVC | SVR)[]>(this, {
    async compute(problem, job) {
      await new Promise((resolve) => setTimeout(resolve, QUIET_MILLISECONDS));
      return solveInSteps(problem, job);
    },
  });
  readonly #reaching = new LatestJob<Layer>(this);
  readonly #playback = new Playback(this, () =>
    this.#stepping.result?.status === "finished" ? this.#stepping.result.value.length : 0,
  );
  readonly #editor = new PointEditor({
    points: () => this.#drawn ?? this.#problem.points,
    view: () => this.#view,
    classCount: () => this.#classes().length,
    changed: (points) => (points ? this.#draw(points) : this.#showSelection()),
  });
  #scene!: Scene;
  #problem!: Problem;
  /** What "Restore" gives. Where the data cannot be chosen, that is the points that the lab was given. */
  #original: readonly DrawnPoint[] | null = null;
  #view!: readonly Domain[];
  /** What the editor last made. The view holds still for these, and refits for other points that lie outside it. */
  #drawn: readonly DrawnPoint[] | undefined;

  #draw(points: readonly DrawnPoint[]): void {
    this.#drawn = points;
    this.change({ points });
  }

  #classes(spare = 0): string[] {
    return classNames(this.#scene, this.#problem.points, spare);
  }

  protected override change(change: Partial<MarginSettings>): void {
    const newScene = MAKES_THE_SCENE.some((key) => key in change);
    super.change(
      newScene
        ? { ...change, points: null, ...("dataset" in change && { machine: 1, xFeature: 0, yFeature: 0 }) }
        : change,
    );
  }

  protected override settingsChanged(changed: ReadonlySet<keyof MarginSettings>): void {
    const settings = this.values;
    const newScene = MAKES_THE_SCENE.some((key) => changed.has(key));
    if (newScene) {
      this.#scene = sceneOf(settings, this.data);
      this.#original = this.offers("dataset") ? null : settings.points;
      this.#editor.brush = 0;
      this.#solving.clear();
      this.#stepping.clear();
    }
    const points = settings.points ?? this.#scene.points;
    if (newScene || points !== (this.#drawn ?? this.#problem.points)) {
      if (newScene || !this.#fitsTheView(points))
        this.#view = viewOf(points.length > 1 ? points : [...points, ...this.#scene.points]);
      this.#drawn = undefined;
      this.#editor.select(undefined);
    }
    this.#problem = { scene: this.#scene, points, settings };
    this.#solve(this.#problem);
  }

  #fitsTheView(points: readonly DrawnPoint[]): boolean {
    return points.every((point) => this.#view.every(([from, to], axis) => point[axis] >= from && point[axis] <= to));
  }

  #solve(problem: Problem): void {
    this.#playback.goTo(Infinity);
    if (obstacleTo(problem)) {
      for (const job of [this.#solving, this.#stepping, this.#reaching]) job.clear();
      return;
    }
    this.#solving.request(problem);
    if ((this.panels?.includes("duality") ?? true) || this.offers("transport")) this.#stepping.request(problem);
  }

  #showSelection(solution = this.#solving.result?.value): void {
    const selected = this.#problem && this.#editor.selected;
    if (selected === undefined || !solution?.points[selected]) this.#reaching.clear();
    else this.#reaching.run(() => reachOf(solution, selected, this.#view));
  }

  /** The optimum or, while the solver is being stepped, its state so far. */
  #shown(): Result<Problem, Solution> | undefined {
    if (this.#solving.error) return undefined;
    const steps = this.#stepping.result;
    if (!steps || this.#playback.atEnd) return this.#solving.result;
    const { inputs, value: models } = steps;
    return { inputs, value: withConditions(inputs, models[this.#playback.place]), status: this.#playback.status };
  }

  protected override hint(): string | undefined {
    const { length } = this.#scene.dataset.y;
    const thinned = this.values.dataset === "own" && length > this.#scene.points.length;
    const thinning = thinned
      ? `To stay live, this lab shows ${this.#scene.points.length} of ${formatCount(length, "row")}.`
      : undefined;
    return obstacleTo(this.#problem) ?? this.#solving.error?.message ?? thinning;
  }

  protected override context(): ControlContext {
    const { dataset, regression } = this.#scene;
    const solution = this.#solving.result?.value;
    return {
      features: dataset.features,
      regression,
      classes: this.#classes(),
      machines: solution && machineNames(solution),
    };
  }

  protected override transport(): unknown {
    return this.#playback.render();
  }

  protected panel(id: keyof typeof marginLab.panels): PanelView {
    const { value: solution, status } = this.#shown() ?? {};
    const machine = Math.min(this.values.machine || 1, solution?.conditions.length ?? 1) - 1;
    const { progress } = this.#solving;
    if (id === "plane") {
      const { overlays, selected } = this.#editor;
      const reach = selected === undefined ? undefined : this.#reaching.value;
      return {
        plot: planeChart({
          problem: this.#problem,
          solution,
          machine,
          view: this.#view,
          reach,
          overlays,
          height: this.panels ? 410 : 470,
        }),
        interaction: this.#editor,
        body: renderToolbar(this.#editor, this.#classes(1), (points) =>
          points ? this.#draw(points) : this.change({ points: this.#original }),
        ),
        summary: solution ? planeSummary(solution, machine) : `${formatCount(this.#problem.points.length, "point")}.`,
        progress,
        status,
      };
    }
    if (!solution) return { summary: "This fills in once there is a solution.", progress };
    if (id === "conditions") {
      const view = conditionsPanel(solution, machine, this.#editor.selected);
      return view && { ...view, status };
    }
    const view = dualityPanel(this.#stepping.result?.value ?? [solution.model], solution.model, !this.#playback.atEnd);
    return view && { ...view, progress: this.#stepping.progress, status: this.#stepping.status };
  }

  protected override code(): CodeSample[] {
    const solution = this.#shown()?.value;
    return solution ? svmCode(solution.model, samplesOf(solution)) : [];
  }

  protected override onShow(): ResultOnShow | undefined {
    const shown = this.#shown();
    if (!shown) return undefined;
    const { model, scene, settings } = shown.value;
    const numbers = { supportVectors: model.supportIndices.length, iterations: model.summary.iterations };
    return { status: shown.status, settings, numbers, model, dataset: scene.dataset, columns: scene.columns };
  }
}
defineLab(marginLab, MarginLab);
