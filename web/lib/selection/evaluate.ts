// Tries sets of options on every fold of a study, and scores each set as its last fold comes in.

import { throwIfCancelled } from "../base/event-loop.js";
import type { Progress, Warning } from "../base/types.js";
import { refuse } from "../checks/checks.js";
import { pick } from "../data/rows.js";
import type { FitSettings } from "./run/estimator.js";
import { isUnfinished, type Tally } from "./run/tally.js";
import { rowsFor, type Trial } from "./run/trials.js";
import { joinOutputs, type Outputs } from "./score/outputs.js";
import type { Holdout } from "./split/partition.js";
import type { Study } from "./study.js";
import { inTurns } from "./turns.js";
import { runAll, type SearchOrder } from "./workers/jobs.js";

export interface Evaluation {
  /** It is NaN if a fit overflowed. */
  readonly score: number;
  readonly scores: readonly number[];
  /** The outputs for the held-out rows, one fold after another. */
  readonly outputs: Outputs;
  readonly stoppedShort: boolean;
  /** The warnings of the first fold that left out some fields of the records. */
  readonly leftOut: readonly Warning[];
  readonly overflow?: string;
}

/** A scored trial drops its model, which would take up memory while the other folds run. */
type Scored = Omit<Trial, "model"> & { readonly score: number };

function scoreTrial(study: Study, fold: Holdout, options: FitSettings, { model, ...trial }: Trial): Scored {
  const { learner, problem, judge, scoreWeight, pooled } = study;
  const { outputs, ownScore, overflow } = trial;
  if (pooled || overflow) return { ...trial, score: Number.NaN };
  if (ownScore !== undefined) {
    const isNumber = typeof ownScore === "number" && !Number.isNaN(ownScore);
    return { ...trial, score: isNumber ? ownScore : refuse("estimator.fit().score()", "a number", ownScore) };
  }
  const context = {
    model,
    rows: fold.test,
    sampleWeight: scoreWeight && pick(scoreWeight, fold.test),
    get X() {
      return rowsFor(learner, problem, fold, options, fold.test);
    },
  };
  return { ...trial, score: judge.score(pick(problem.y, fold.test), outputs, context) };
}

function summarise({ problem, folds, judge, scoreWeight, pooled }: Study, trials: readonly Scored[]): Evaluation {
  const outputs = joinOutputs(trials.map((trial) => trial.outputs));
  const overflow = trials.find((trial) => trial.overflow)?.overflow;
  const leftOut = trials.find((trial) => trial.leftOut?.length)?.leftOut ?? [];
  const unscored = { scores: [], outputs, leftOut, stoppedShort: trials.some(({ status }) => isUnfinished(status)) };
  if (overflow) return { ...unscored, score: Number.NaN, overflow };
  if (pooled) {
    const rows = folds.flatMap(({ test }) => test);
    const sampleWeight = scoreWeight && pick(scoreWeight, rows);
    return { ...unscored, score: judge.score(pick(problem.y, rows), outputs, { sampleWeight }) };
  }
  const scores = trials.map(({ score }) => score);
  return { ...unscored, score: scores.reduce((sum, score) => sum + score) / scores.length, scores };
}

/** Runs a job for each series of options on each fold. Returns the warnings about workers. */
export async function evaluate(
  study: Study,
  allSeries: readonly (readonly FitSettings[])[],
  tally: Tally,
  onEvaluation: (options: FitSettings, evaluation: Evaluation) => void,
): Promise<Warning[]> {
  const { learner, problem, folds, workers, signal } = study;
  const waiting = new Map<FitSettings, { readonly trials: Scored[]; left: number }>();

  function receive(options: FitSettings, f: number, trial: Trial): void {
    throwIfCancelled(signal);
    const set = waiting.get(options) ?? { trials: [], left: folds.length };
    waiting.set(options, set);
    set.trials[f] = scoreTrial(study, folds[f], options, trial);
    if (--set.left > 0) return;
    waiting.delete(options);
    onEvaluation(options, summarise(study, set.trials));
  }

  function toOrder(series: readonly FitSettings[], f: number): SearchOrder {
    const job = { fold: folds[f], series, isOnlyFit: allSeries.length === 1 && series.length === 1 };
    let step = 0;
    const onProgress = (progress: Progress) => tally.advance(job, progress);
    const onTrial = (trial: Trial) => {
      tally.end(job, trial.status);
      receive(series[step++], f, trial);
    };
    return { job, listener: { signal, onProgress, onTrial } };
  }

  const orders = inTurns(study, allSeries).flatMap((turn) =>
    folds.flatMap((_, f) => turn.map((series) => toOrder(series, f))),
  );
  return runAll(learner, orders, { problem, workers, signal });
}
