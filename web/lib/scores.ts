import { toLabels } from "./data/labels.js";
import { checkLength, refuseData, toFloats } from "./data/numbers.js";
import { show } from "./errors.js";
import type { Label } from "./types.js";

function checkScorable(predicted: readonly unknown[], y: ArrayLike<unknown>): void {
  checkLength(y, "y", predicted.length);
  if (y.length === 0) refuseData("A score needs at least one row, but X has none.");
}

/** The share of rows that are predicted right. */
export function accuracy<L extends Label>(predicted: readonly L[], y: ArrayLike<L>): number {
  const actual = toLabels(y);
  checkScorable(predicted, actual);
  if (typeof actual[0] !== typeof predicted[0]) {
    refuseData(`The model's classes are ${typeof predicted[0]}s, but row 0 of y is ${show(actual[0])}.`);
  }
  return actual.filter((label, i) => label === predicted[i]).length / actual.length;
}

/** The share of the targets' variance that is explained. Constant targets give 1 if they are met and 0 if not. */
export function rSquared(predicted: readonly number[], y: ArrayLike<number>): number {
  const actual = toFloats(y, "y");
  checkScorable(predicted, actual);
  const bad = actual.findIndex((value) => !Number.isFinite(value));
  if (bad >= 0) refuseData(`y must hold finite numbers, but row ${bad} is ${actual[bad]}.`);
  const mean = actual[0] + actual.reduce((sum, value) => sum + (value - actual[0]), 0) / actual.length;
  const spread = actual.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const missed = actual.reduce((sum, value, i) => sum + (value - predicted[i]) ** 2, 0);
  return spread > 0 ? 1 - missed / spread : Number(missed === 0);
}
