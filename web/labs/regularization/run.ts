import { LinearClassifier, type LinearOptions, type LinearSession, type SessionLosses } from "hingelab";
import type { Dataset, Samples } from "../../datasets/dataset.js";
import { denseRow, rowLength } from "../../datasets/rows.js";
import { type Split, splitDataset } from "../../datasets/split.js";
import { type RunSettings, regularizerOf, type TrainerName } from "./definition.js";

export interface Reading extends SessionLosses {
  readonly testAccuracy: number;
  /** ‖wₖ‖ for each class. */
  readonly norms: readonly number[];
}

export interface Trainer {
  readonly name: TrainerName;
  readonly session: LinearSession<LinearClassifier>;
  readonly readings: Reading[];
  model: LinearClassifier;
}

/** The settings from this iteration on. */
export interface Stage {
  readonly iteration: number;
  readonly settings: RunSettings;
}

export const READINGS_A_SECOND = 30;
const POINTS_ON_A_CURVE = 120;
const STEPS_BETWEEN_LOOKS = 16;
const MOST_STORED_VALUES = 1e6;

export function splitFor(dataset: Dataset, seed: number): Split {
  return splitDataset(dataset, seed, Math.max(500, Math.min(5000, MOST_STORED_VALUES / rowLength(dataset.X))));
}

/** What a trainer is asked to minimise. */
export function problemOf(name: TrainerName, { dataset }: Split, settings: RunSettings): LinearOptions {
  const { loss, delta, scaling } = settings;
  return {
    loss,
    delta,
    regularizer: regularizerOf(name, settings),
    scaling: scaling === "auto" ? dataset.scaling : scaling,
  };
}

export function optionsOf(name: TrainerName, split: Split, settings: RunSettings): LinearOptions {
  const { epochs, batchSize, rate, seed } = settings;
  return { ...problemOf(name, split, settings), epochs, batchSize, rateFactor: rate, seed };
}

function darkened({ X, y }: Samples): Samples {
  if (!("offsets" in X)) return { X: y.map((_, row) => denseRow(X, row).fill(0, 0, 1)), y };
  return { X: { ...X, values: Float64Array.from(X.values, (value, at) => (X.indices[at] ? value : 0)) }, y };
}

/** Trainers that go side by side through the same minibatches, and what was measured on the way. */
export class Run {
  readonly stages: Stage[];
  readonly totalIterations: number;
  readonly #test: Samples;
  readonly #work = this.#readings();
  #pending: RunSettings | undefined;
  #done = false;

  private constructor(
    readonly split: Split,
    readonly trainers: readonly Trainer[],
    settings: RunSettings,
  ) {
    this.#test = settings.dark ? darkened(split.test) : split.test;
    this.totalIterations = trainers[0].session.totalIterations ?? 1;
    this.stages = [{ iteration: 0, settings }];
    for (const trainer of trainers) this.#measure(trainer, true);
  }

  static async start(split: Split, settings: RunSettings, signal?: AbortSignal): Promise<Run> {
    const trainers: Trainer[] = [];
    for (const name of settings.trainers) {
      const session = await LinearClassifier.start(split.train.X, split.train.y, {
        ...optionsOf(name, split, settings),
        signal,
      });
      trainers.push({ name, session, readings: [], model: session.model() });
    }
    return new Run(split, trainers, settings);
  }

  get done(): boolean {
    return this.#done;
  }

  get iteration(): number {
    return this.trainers[this.trainers.length - 1].model.summary.iterations;
  }

  /** Goes on to the next reading, or for this long if that is sooner. Says whether it got there. */
  advance(milliseconds = Infinity): boolean {
    const end = performance.now() + milliseconds;
    let step = this.#work.next();
    while (step.value === false && performance.now() < end) step = this.#work.next();
    return step.value !== false;
  }

  /** Takes effect after the next reading, where all the trainers are level. */
  update(settings: RunSettings): void {
    this.#pending = settings;
  }

  dispose(): void {
    for (const { session } of this.trainers) session.dispose();
    this.#done = true;
    this.#work.return();
  }

  /** Yields true after each reading of all the trainers. The first iterations change the most, so they get the most. */
  *#readings(): Generator<boolean, void> {
    const count = READINGS_A_SECOND * this.stages[0].settings.seconds;
    const kept = Math.ceil(count / POINTS_ON_A_CURVE);
    for (let number = 1; !this.#done; number++) {
      if (this.#pending) {
        this.stages.push({ iteration: this.iteration, settings: this.#pending });
        this.#apply(this.#pending);
        this.#pending = undefined;
      }
      const goal = Math.max(number, Math.round(this.totalIterations * (number / count) ** 3));
      for (const trainer of this.trainers) {
        const { session } = trainer;
        while (!session.done && session.progress.iterations < goal) {
          session.step(Math.min(STEPS_BETWEEN_LOOKS, goal - session.progress.iterations));
          yield false;
        }
        this.#measure(trainer, number <= 10 || (number - 1) % kept === 0);
      }
      this.#done = this.trainers.every(({ session }) => session.done);
      yield true;
    }
  }

  #apply(settings: RunSettings): void {
    for (const { name, session } of this.trainers) {
      session.update({ rateFactor: settings.rate, regularizer: regularizerOf(name, settings) });
    }
  }

  /** @param keepLast Whether the reading before this one stays on the curve. */
  #measure(trainer: Trainer, keepLast: boolean): void {
    const model = trainer.session.model();
    const norms = model.weights.map((row) => Math.sqrt(row.reduce((sum, weight) => sum + weight * weight, 0)));
    if (!keepLast) trainer.readings.pop();
    trainer.readings.push({
      ...trainer.session.losses(),
      testAccuracy: model.score(this.#test.X, this.#test.y),
      norms,
    });
    trainer.model = model;
  }
}

export const latestOf = ({ readings }: Trainer): Reading => readings[readings.length - 1];
