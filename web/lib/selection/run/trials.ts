// A job is a search's unit of work. It fits a series of options on one fold, and asks each model about the held-out
// rows. Each of those fits, with the model's answers, is a trial.

import { HingelabError, refuseData } from "../../base/errors.js";
import { yieldIfDue } from "../../base/event-loop.js";
import type { Label, Progress, Status, Warning } from "../../base/types.js";
import { isList } from "../../checks/checks.js";
import { toMatrix } from "../../data/matrix.js";
import { pick, type Rows, takeRows, without } from "../../data/rows.js";
import type { KernelCache } from "../../estimators/svm/held-out.js";
import { type FittedModel, joinOutputs, type Output, type Outputs, outputsOf } from "../score/outputs.js";
import type { Holdout } from "../split/partition.js";
import type { FitSettings, Learner } from "./estimator.js";
import { FoldFitter } from "./fold-fitter.js";

/** What all the folds share. */
export interface Problem {
  readonly X: Rows;
  readonly y: Label[];
  readonly sampleWeight?: Float64Array;
  /** The rows that have weight. */
  readonly rows: readonly number[];
  readonly classes: readonly Label[];
  /** What to ask each model for. The first is what the metric reads. */
  readonly wanted: readonly Output[];
  /** Whether a model that has a `score` of its own is asked for it. */
  readonly selfScoring: boolean;
  /** Whether each trial must have its model, because a scoring function may ask for it. */
  readonly withModels: boolean;
}

export interface Job {
  readonly fold: Holdout;
  /** Options that differ only in C or in the regulariser, from the strongest penalty down, so that each fit can start from the one before. */
  readonly series: readonly FitSettings[];
  /** Whether no other options are tried on this fold, so that there is no work to share. */
  readonly isOnlyFit: boolean;
}

export interface Trial {
  readonly model?: FittedModel;
  readonly status?: Status;
  readonly outputs: Outputs;
  readonly ownScore?: number;
  /** The model's warnings about fields of the records that it left out. */
  readonly leftOut?: readonly Warning[];
  /** The error's message, if the numbers overflowed. The trial then has no model and no outputs. */
  readonly overflow?: string;
}

export interface JobListener {
  readonly signal?: AbortSignal;
  onProgress(progress: Progress): void;
  /** Called for each set of options in the series, in order. */
  onTrial(trial: Trial): void | Promise<void>;
}

/** A prediction cannot yield to the event loop, so the held-out rows are predicted in batches. */
const ROWS_AT_A_TIME = 128;

/** The rows that a fold's model is trained on. */
const trainingRows = (problem: Problem, fold: Holdout) => fold.train ?? without(problem.rows, fold.test);

/**
 * Takes some rows, in the form that this fold's model expects. The user's own estimator is trained on the fold's rows
 * alone, so with a precomputed kernel it must get only their columns too.
 */
export function rowsFor(
  learner: Learner,
  problem: Problem,
  fold: Holdout,
  options: FitSettings,
  rows: readonly number[],
): Rows {
  const taken = takeRows(problem.X, rows) as Rows;
  if (learner.name || options.kernel !== "precomputed") return taken;
  const { offsets, columns, values } = toMatrix(taken);
  if (offsets || columns !== problem.y.length) {
    refuseData("A precomputed kernel must be a dense, square matrix, with a row and a column for each sample.");
  }
  const train = trainingRows(problem, fold);
  const lines = rows.map((_, i) => pick(values.subarray(i * columns), train));
  return isList(taken) ? lines : toMatrix(lines);
}

/** `cache` belongs to the thread, and passes from each of its jobs to the next. It never changes a result. */
export async function runJob(
  learner: Learner,
  problem: Problem,
  job: Job,
  listener: JobListener,
  cache: KernelCache,
): Promise<void> {
  const { signal, onProgress, onTrial } = listener;
  const { fold, series } = job;
  const { y, sampleWeight, wanted, classes } = problem;
  const train = trainingRows(problem, fold);
  const needsModels = problem.withModels || wanted.includes("probabilities");
  const heldOut = needsModels || job.isOnlyFit ? undefined : { rows: fold.test, cache };
  const fitter = new FoldFitter(learner, problem, train, { signal, onProgress }, heldOut);

  async function askInBatches(model: FittedModel, options: FitSettings): Promise<Outputs> {
    const parts: Outputs[] = [];
    for (let start = 0; start < fold.test.length; start += ROWS_AT_A_TIME) {
      await yieldIfDue(signal);
      const X = rowsFor(learner, problem, fold, options, fold.test.slice(start, start + ROWS_AT_A_TIME));
      parts.push(await outputsOf(model, X, wanted, classes));
    }
    return joinOutputs(parts);
  }

  async function tryOwn(options: FitSettings): Promise<Trial> {
    const model = await fitter.fit(options, options !== series.at(-1));
    await yieldIfDue(signal);
    const outputs = await (model.heldOutOnly
      ? outputsOf(model, fold.test, wanted, classes)
      : askInBatches(model, options));
    const leftOut = model.warnings?.filter(({ code }) => code === "column-left-out");
    return { model, status: model.summary?.status, outputs, leftOut };
  }

  async function tryForeign(options: FitSettings): Promise<Trial> {
    await yieldIfDue(signal);
    const [known, unseen] = [train, fold.test].map((rows) => rowsFor(learner, problem, fold, options, rows));
    const weights = sampleWeight && { sampleWeight: pick(sampleWeight, train) };
    const model = await learner.fit(known, pick(y, train), { ...options, ...weights, ...(signal && { signal }) });
    const ownScore = problem.selfScoring ? await model.score?.(unseen, pick(y, fold.test)) : undefined;
    const canDoWithout = !model.predict && (ownScore !== undefined || wanted[0] !== "predictions");
    const asked = wanted.filter((output) => output !== "predictions" || !canDoWithout);
    const outputs = await outputsOf(model, unseen, asked, classes);
    return { model, status: model.summary?.status, outputs, ownScore };
  }

  try {
    for (const options of series) await onTrial(await (learner.name ? tryOwn : tryForeign)(options).catch(asOverflow));
  } finally {
    fitter.dispose();
  }
}

function asOverflow(error: unknown): Trial {
  if (!(error instanceof HingelabError && error.code === "overflow")) throw error;
  return { outputs: joinOutputs([]), overflow: error.message };
}
