import { css } from "lit";
import { loadDataset } from "../../datasets/catalog.js";
import type { Split } from "../../datasets/split.js";
import type { Interaction } from "../../plots/pointer.js";
import type { CodeSample } from "../../ui/code-dialog.js";
import { transport } from "../../ui/controls.js";
import { formatCount } from "../../ui/format.js";
import { currentGesture } from "../../ui/gesture.js";
import { LatestJob } from "../../ui/latest-job.js";
import type { ControlContext } from "../../ui/settings.js";
import type { ResultStatus } from "../../ui/status.js";
import { defineLab } from "../base/definition.js";
import { Lab, type PanelView } from "../base/lab.js";
import { onPhones } from "../base/styles.js";
import type { Projection } from "../charts/projection.js";
import type { ResultOnShow } from "../state/on-show.js";
import { trainerCode } from "./code.js";
import { accuracyPanel, lossPanel, normsPanel } from "./curves.js";
import { type RunSettings, regularizationLab } from "./definition.js";
import { histogramPanel } from "./histograms.js";
import { numbersOf } from "./numbers.js";
import { samplePanel } from "./one-sample.js";
import { Optima } from "./optima.js";
import { Player } from "./player.js";
import { epochsOf, splitFor } from "./problem.js";
import { hasDiverged, type RunState, settingsOf, type Trainer } from "./run.js";
import { axesOf, dataPanel, imagesPanel, projectSplit, type Verdicts } from "./samples.js";
import { CAN_CHANGE_MID_RUN, earlierOf, MOST_STAGES } from "./stages.js";
import { featuresPanel, weightsPanel } from "./weights.js";

type Key = keyof RunSettings;

const ONLY_THE_VIEW: readonly string[] = ["trainer", "sample", "xFeature", "yFeature", "restart"] satisfies Key[];

/** Every frame copies and bins every trainer's weights. */
const MOST_WEIGHTS = 200_000;

/** The settings in `change` that would make another run than these do. */
function retrained(settings: RunSettings, change: Partial<RunSettings>): string[] {
  const keys = Object.keys(change) as Key[];
  return keys.filter((key) => !ONLY_THE_VIEW.includes(key) && String(change[key]) !== String(settings[key]));
}

/** The panels that show only the trainer under inspection. */
const OF_ONE_TRAINER = ["data", "weights", "sample", "images"];

const statusOf = (status: ResultStatus, trainers: readonly Trainer[]): ResultStatus =>
  status === "finished" && trainers.some(hasDiverged) ? "stopped-short" : status;

class RegularizationLab extends Lab<typeof regularizationLab> {
  static override styles = [
    Lab.styles,
    css`
      .objective { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 6px; min-height: 24px; font-variant-numeric: tabular-nums; }
      @media ${onPhones} {
        .all [data-panel="loss"] { order: -2; }
        .all [data-panel="histograms"] { order: -1; }
        .sum { flex-basis: 100%; }
      }
    `,
  ];

  protected readonly definition = regularizationLab;
  readonly #player = new Player(this);
  readonly #solving = new LatestJob<void>(this);
  /** Whether the user has stopped the run. A change of settings then leaves it stopped. */
  #held = false;
  /** A drag that began a new run goes on beginning new ones, so that the run has the value at which it ends. */
  #restartedBy: object | undefined;
  #split!: Split;
  #projection!: Projection;
  #optima!: Optima;

  #chosen({ trainers }: RunState): Trainer {
    return trainers.find(({ name }) => name === this.values.trainer) ?? trainers[0];
  }

  protected override change(change: Partial<RunSettings>): void {
    super.change({ ...change, ...this.#viewAfter(change), ...this.#runAfter(change) });
  }

  /** Places in one data set mean nothing in another, and the plane has two features or two components. */
  #viewAfter({ dataset, xFeature, yFeature }: Partial<RunSettings>): Partial<RunSettings> {
    if (dataset) return { xFeature: 0, yFeature: 0, sample: 1 };
    if (xFeature === 0 || yFeature === 0) return { xFeature: 0, yFeature: 0 };
    return {};
  }

  /** A run under way takes a new strength or rate as it goes, and the settings record where. Any other change ends it. */
  #runAfter(change: Partial<RunSettings>): Partial<RunSettings> {
    const { run } = this.#player;
    const keys = retrained(this.values, change);
    if (keys.length === 0 && !change.dataset) return {};
    run?.catchUp();
    const underWay = run && !run.done && run.state.iteration > 0 && run.state.stages.length < MOST_STAGES;
    const canTake = keys.every((key) => CAN_CHANGE_MID_RUN.some((name) => name === key)) && !change.dataset;
    const gesture = currentGesture();
    if (!underWay || !canTake || this.values.restart || (gesture && gesture === this.#restartedBy)) {
      this.#restartedBy = gesture;
      return { earlier: "" };
    }
    run.change({ ...run.settings, ...change });
    return { earlier: run.settings.earlier };
  }

  protected override settingsChanged(changed: ReadonlySet<Key>): void {
    const { dataset, seed } = this.values;
    const plays = this.#player.playing || (this.autoplays && (!this.#held || Boolean(this.#player.run?.done)));
    const newData = changed.has("dataset") || changed.has("seed");
    if (newData) {
      this.#player.clear();
      this.#split = splitFor(loadDataset(dataset, { seed }, this.data), seed);
      this.#optima = new Optima(this.#split);
    }
    if (newData || changed.has("xFeature") || changed.has("yFeature")) {
      this.#projection = projectSplit(this.#split, this.values);
    }
    if ([...changed].every((key) => ONLY_THE_VIEW.includes(key))) return;

    // Settings that the run was not told of came from a link, Back or undo, and their run begins at its start.
    const { run } = this.#player;
    if (!run || retrained(run.settings, this.values).length > 0) this.#start(plays);
    const [optima, settings] = [this.#optima, this.values];
    if (this.#obstacle() || !(this.panels?.includes("loss") ?? true)) this.#solving.cancel();
    else this.#solving.run((job) => optima.solve(settings, job));
  }

  #start(playing: boolean): void {
    if (playing) this.#held = false;
    if (!this.#obstacle())
      this.#player.start({ split: this.#split, settings: this.values, whole: this.eager }, playing);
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
    return this.#obstacle() ?? this.#player.error?.message ?? thinning;
  }

  protected override context(): ControlContext {
    return { features: this.#split.dataset.features, samples: this.#split.train.y.length };
  }

  protected override inEffect(): Partial<RunSettings> {
    const { sample, trainer, trainers } = this.values;
    const [xFeature, yFeature] = axesOf(this.#split, this.values);
    return {
      epochs: epochsOf(this.#split, this.values),
      sample: Math.min(sample, this.#split.train.y.length),
      trainer: trainers.includes(trainer) ? trainer : trainers[0],
      xFeature,
      yFeature,
    };
  }

  protected override transport(): unknown {
    const player = this.#player;
    const done = player.run?.done ?? false;
    return transport({
      playing: player.playing,
      done,
      play: (playing) => {
        this.#held = !playing;
        if (playing && done) this.#start(true);
        else player.playing = playing;
      },
      step: () => {
        this.#held = true;
        if (done) this.#start(false);
        player.step();
      },
      reset: () => {
        this.#held = true;
        this.#start(false);
        if (this.values.earlier) this.change({ earlier: "" });
      },
    });
  }

  /** A tap on a column of facets, or an arrow key, chooses that trainer. */
  #chooseTrainer(state: RunState): Interaction {
    const { trainers } = state;
    const choose = (place: number) => this.change({ trainer: trainers.at(place % trainers.length)?.name });
    return {
      instructions: "The left and right arrow keys choose the trainer to inspect.",
      tap: ({ facet }) => choose(facet),
      key: ({ key }) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        if (step) choose(trainers.indexOf(this.#chosen(state)) + step);
        return Boolean(step);
      },
    };
  }

  #verdicts(state: RunState): Verdicts {
    const trainer = this.#chosen(state);
    return { trainer, predicted: trainer.model.predict(this.#projection.samples.X) };
  }

  protected panel(id: keyof typeof regularizationLab.panels): PanelView {
    const { shown, progress, playing } = this.#player;
    const row = Math.min(this.values.sample, this.#split.train.y.length) - 1;
    const choose = (row: number) => this.change({ sample: row + 1 });
    if (!shown && id === "data") return dataPanel(this.#projection, undefined, row, choose);
    if (!shown) return progress === undefined ? undefined : { summary: "Starting…", progress };

    const { state } = shown;
    const chosen = this.#chosen(state);
    const status = statusOf(shown.status, OF_ONE_TRAINER.includes(id) ? [chosen] : state.trainers);
    const choosing = (view: PanelView) => view && { ...view, interaction: this.#chooseTrainer(state) };
    const view = {
      data: () => dataPanel(this.#projection, this.#verdicts(state), row, choose),
      loss: () => choosing(lossPanel(state, chosen, this.#optima)),
      accuracy: () => accuracyPanel(state),
      histograms: () => choosing(histogramPanel(state)),
      weights: () => weightsPanel(state, chosen),
      norms: () => normsPanel(state),
      sample: () => samplePanel(state, chosen, row),
      features: () => choosing(featuresPanel(state)),
      images: () => imagesPanel(this.#projection, this.#verdicts(state)),
    }[id]();
    const solving = id === "loss" && !playing ? this.#solving.progress : undefined;
    // Moving curves say that they are running; a still figure must say that it is not the end.
    return view && { ...view, status: status === "running" ? undefined : status, progress: progress ?? solving };
  }

  protected override code(): CodeSample[] {
    const state = this.#player.shown?.state;
    return state ? trainerCode(state, this.#chosen(state)) : [];
  }

  protected override onShow(): ResultOnShow | undefined {
    const { shown } = this.#player;
    if (!shown) return undefined;
    const { state, status } = shown;
    const chosen = this.#chosen(state);
    const { name, model } = chosen;
    const settings = settingsOf(state);
    return {
      status: statusOf(status, [chosen]),
      settings: {
        ...settings,
        earlier: earlierOf(state.stages),
        epochs: epochsOf(state.split, settings),
        trainer: name,
      },
      numbers: numbersOf(state, this.#optima),
      model,
      models: Object.fromEntries(state.trainers.map((trainer) => [trainer.name, trainer.model])),
      dataset: state.split.dataset,
      samples: state.split.train,
    };
  }
}
defineLab(regularizationLab, RegularizationLab);
