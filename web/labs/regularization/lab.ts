import { css } from "lit";
import { loadDataset } from "../../datasets/catalog.js";
import type { Split } from "../../datasets/split.js";
import type { Interaction } from "../../plots/canvas.js";
import type { CodeSample } from "../../ui/code-dialog.js";
import { transport } from "../../ui/controls.js";
import { formatCount } from "../../ui/format.js";
import { FrameLoop, type Tick } from "../../ui/frame-loop.js";
import { LatestJob } from "../../ui/latest-job.js";
import type { ControlContext } from "../../ui/settings.js";
import { defineLab } from "../base/definition.js";
import { Lab, type PanelView } from "../base/lab.js";
import { type Projection, project } from "../charts/projection.js";
import type { ResultOnShow } from "../state/on-show.js";
import { trainerCode } from "./code.js";
import { accuracyPanel, lossPanel, normsPanel } from "./curves.js";
import { type RunSettings, regularizationLab } from "./definition.js";
import { histogramPanel } from "./histograms.js";
import { Optima } from "./optima.js";
import { READINGS_A_SECOND, Run, splitFor, type Trainer } from "./run.js";
import { dataPanel, imagesPanel, samplePanel, type Verdicts } from "./samples.js";
import { featuresPanel, weightsPanel } from "./weights.js";

type Key = keyof RunSettings;

const ONLY_THE_VIEW: readonly Key[] = ["trainer", "sample", "xFeature", "yFeature", "restart"];
const CAN_CHANGE_MID_RUN: readonly Key[] = ["l2", "l1", "elasticL1", "elasticL2", "radius", "rate"];

const TRAINING_MILLISECONDS = 4;
/** Every frame copies and bins every trainer's weights. */
const MOST_WEIGHTS = 200_000;

class RegularizationLab extends Lab<typeof regularizationLab> {
  static override styles = [
    Lab.styles,
    css`.objective { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 6px; min-height: 24px; font-variant-numeric: tabular-nums; }`,
  ];

  protected readonly definition = regularizationLab;
  readonly #starting = new LatestJob<Run>(this);
  readonly #solving = new LatestJob<void>(this);
  readonly #loop = new FrameLoop(this, (time) => this.#tick(time));
  #measured = false;
  #lastShown = 0;
  #split!: Split;
  #projection!: Projection;
  #optima!: Optima;

  get #run(): Run | undefined {
    return this.#starting.value;
  }

  #chosen(run: Run): Trainer {
    return run.trainers.find(({ name }) => name === this.values.trainer) ?? run.trainers[0];
  }

  protected override settingsChanged(changed: ReadonlySet<Key>): void {
    const { dataset, seed, xFeature, yFeature, restart } = this.values;
    const newData = changed.has("dataset") || changed.has("seed");
    if (newData) {
      this.#run?.dispose();
      this.#starting.clear();
      this.#split = splitFor(loadDataset(dataset, { seed }, this.data), seed);
      this.#optima = new Optima(this.#split);
    }
    if (newData || changed.has("xFeature") || changed.has("yFeature")) {
      const { dataset, train, classes } = this.#split;
      const features: [number, number] | undefined =
        xFeature || yFeature ? [(xFeature || 1) - 1, (yFeature || 2) - 1] : undefined;
      this.#projection = project(dataset, train, classes, features);
    }

    const training = [...changed].filter((key) => !ONLY_THE_VIEW.includes(key));
    if (training.length === 0) return;
    const midRun = this.#run?.done === false && this.#run.iteration > 0 && !restart;
    if (midRun && training.every((key) => CAN_CHANGE_MID_RUN.includes(key))) this.#run?.update(this.values);
    else this.#restart(this.#loop.playing || this.autoplays);
    if (this.#obstacle() || !(this.panels?.includes("loss") ?? true)) this.#solving.cancel();
    else this.#solving.run((job) => this.#optima.solve(this.values, job));
  }

  #restart(playing: boolean): void {
    this.#run?.dispose();
    this.#loop.playing = playing && !this.#obstacle();
    if (!this.#obstacle()) this.#starting.run(({ signal }) => Run.start(this.#split, this.values, signal));
  }

  #tick(time: number): Tick {
    const run = this.#run;
    if (this.#starting.progress !== undefined) return "busy";
    if (!run || run.done) return "done";
    this.#measured ||= run.advance(TRAINING_MILLISECONDS);
    // A little early, since frames do not come exactly on time.
    if (!this.#measured || time - this.#lastShown < 900 / READINGS_A_SECOND) return "busy";
    [this.#measured, this.#lastShown] = [false, time];
    return run.done ? "done" : "changed";
  }

  #obstacle(): string | undefined {
    const { dataset, classes } = this.#split;
    const weights = classes.length * dataset.features.length;
    if (dataset.task === "regression")
      return "This lab needs classes, and your target is a quantity. The margin and tuning labs do regression.";
    if (weights <= MOST_WEIGHTS) return undefined;
    return `This lab can animate ${formatCount(MOST_WEIGHTS, "weight")}, and this data needs ${weights.toLocaleString("en")}. Use the tuning lab.`;
  }

  protected override hint(): string | undefined {
    const { thinned, train } = this.#split;
    const thinning = thinned
      ? `To stay live, this lab trains on ${formatCount(train.y.length, "row")} of your data.`
      : undefined;
    return this.#obstacle() ?? this.#starting.error?.message ?? thinning;
  }

  protected override context(): ControlContext {
    return { features: this.#split.dataset.features };
  }

  protected override transport(): unknown {
    const done = this.#run?.done ?? false;
    return transport({
      playing: this.#loop.playing,
      done,
      play: (playing) => {
        if (playing && done) this.#restart(true);
        else this.#loop.playing = playing;
      },
      step: () => {
        this.#run?.advance();
        this.#loop.playing = false;
      },
      reset: () => this.#restart(false),
    });
  }

  /** A click on a column of facets, or an arrow key, chooses that trainer. */
  #chooseTrainer(run: Run): Interaction {
    const choose = (place: number) => this.change({ trainer: run.trainers.at(place % run.trainers.length)?.name });
    return {
      instructions: "The left and right arrow keys choose the trainer to inspect.",
      pointer: ({ phase, facet }) => phase === "down" && choose(facet),
      key: ({ key }) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        if (step) choose(run.trainers.indexOf(this.#chosen(run)) + step);
        return Boolean(step);
      },
    };
  }

  #verdicts(run: Run): Verdicts {
    const trainer = this.#chosen(run);
    return { trainer, predicted: trainer.model.predict(this.#projection.samples.X) };
  }

  protected panel(id: keyof typeof regularizationLab.panels): PanelView {
    const [run, settings] = [this.#run, this.values];
    if (id === "data") {
      return dataPanel(this.#projection, run && this.#verdicts(run), settings.sample, (sample) =>
        this.change({ sample }),
      );
    }
    if (!run) return this.#starting.progress === undefined ? undefined : { summary: "Starting…", progress: 0 };
    const chosen = this.#chosen(run);
    const choosing = (view: PanelView) => view && { ...view, interaction: this.#chooseTrainer(run) };
    const view = {
      loss: () => choosing(lossPanel(run, chosen, settings, this.#optima)),
      accuracy: () => accuracyPanel(run),
      histograms: () => choosing(histogramPanel(run)),
      weights: () => weightsPanel(run, chosen),
      norms: () => normsPanel(run, settings),
      sample: () => samplePanel(run, chosen, settings.sample),
      features: () => featuresPanel(run),
      images: () => imagesPanel(this.#projection, this.#verdicts(run)),
    }[id]();
    return view && { ...view, progress: this.#starting.progress };
  }

  protected override code(): CodeSample[] {
    return this.#run ? trainerCode(this.#run, this.#chosen(this.#run)) : [];
  }

  protected override released(): void {
    this.#loop.playing = true;
  }

  protected override onShow(): ResultOnShow | undefined {
    const run = this.#run;
    if (!run) return undefined;
    const { model } = this.#chosen(run);
    const { iterations, objective } = model.summary;
    return {
      status: run.done ? "finished" : this.#loop.playing ? "running" : "paused",
      settings: run.stages[run.stages.length - 1].settings,
      numbers: { iterations, objective },
      model,
      dataset: run.split.dataset,
    };
  }
}
defineLab(regularizationLab, RegularizationLab);
