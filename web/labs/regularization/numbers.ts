import { max } from "d3-array";
import { zeroShare } from "../charts/feature-weights.js";
import type { Optima } from "./optima.js";
import { latestOf, type RunState } from "./run.js";

/** What the panels print, under names such as `l2.objective`. */
export function numbersOf({ iteration, trainers }: RunState, optima: Optima): Record<string, number | null> {
  const entries = trainers.flatMap((trainer) => {
    const { objective, dataLoss, regularizationLoss, accuracy, testAccuracy, norms, settings } = latestOf(trainer);
    const numbers = {
      objective,
      dataLoss,
      penalty: regularizationLoss,
      optimum: optima.of(trainer.name, settings),
      accuracy,
      testAccuracy,
      zeroShare: zeroShare(trainer.model),
      longestRow: max(norms),
    };
    return Object.entries(numbers).map(([key, value]) => [`${trainer.name}.${key}`, value ?? null]);
  });
  return { iteration, ...Object.fromEntries(entries) };
}
