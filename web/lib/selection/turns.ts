// The order of a search's jobs. It changes no result, but a thread can reuse only the kernel values of its last job.

import { isList } from "../checks/checks.js";
import { upTo } from "../data/rows.js";
import type { FitSettings } from "./run/estimator.js";
import type { Study } from "./study.js";

/** With fewer columns, the core never keeps distances. See `fewestNonzerosForDistances` in cpp/hingelab/core/tuning.h. */
const FEWEST_COLUMNS = 50;

/** A longer turn would save a little more work, but no cell has its score until its turn has nearly ended. */
const SERIES_FOR_EACH_THREAD = 3;

/**
 * Groups the series into turns. All the series of a turn run on one fold before any runs on the next.
 *
 * A turn is usually one series, whose folds then share kernel values. Folds that each learn their own scaling, or their
 * own schema of records, have none in common. There a turn has several series, which share the fold's distances.
 */
export function inTurns<Series extends readonly FitSettings[]>(study: Study, allSeries: readonly Series[]): Series[][] {
  const { learner, problem, workers } = study;
  const hasKernel = learner.name === "SVC" || learner.name === "SVR";
  const isScaled = allSeries.some(([{ scaling = "none" }]) => scaling !== "none");
  const sharesOnlyDistances = isList(problem.X) || (isScaled && problem.X.columns >= FEWEST_COLUMNS);
  const length = hasKernel && sharesOnlyDistances ? SERIES_FOR_EACH_THREAD * workers : 1;
  return upTo(Math.ceil(allSeries.length / length)).map((turn) => allSeries.slice(turn * length, (turn + 1) * length));
}
