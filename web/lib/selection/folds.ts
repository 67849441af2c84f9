import type { CoreMatrix } from "../core/types.js";
import { toLabels } from "../data/labels.js";
import { toMatrix } from "../data/matrix.js";
import { checkLength, refuseData } from "../data/numbers.js";
import { toSampleWeights } from "../data/training-set.js";
import { show } from "../errors.js";
import { refuse } from "../options.js";
import type { Label, Matrix, Warning } from "../types.js";
import { byClass, shuffled } from "./shuffle.js";
import { checkOffsets, takeRows } from "./take-rows.js";

export interface Fold<Y extends Label> {
  /** The caller's weights, with 0 for the held-out rows: a fit then learns nothing from them, not even its scaler. */
  sampleWeight(): Float64Array;
  readonly heldOut: { readonly X: CoreMatrix; readonly y: readonly Y[] };
}

export interface Folds<Y extends Label> {
  readonly X: CoreMatrix;
  readonly y: readonly Y[];
  readonly folds: readonly Fold<Y>[];
  readonly warnings: readonly Warning[];
}

interface FoldSettings {
  readonly count: number;
  readonly seed: number;
  readonly stratify: boolean;
  readonly sampleWeight?: ArrayLike<unknown>;
}

/** Deals the rows that have weight into folds. */
export function makeFolds<Y extends Label>(source: Matrix, targets: ArrayLike<Y>, settings: FoldSettings): Folds<Y> {
  const { count, seed, stratify } = settings;
  const X = toMatrix(source);
  checkOffsets(X);
  const y = toLabels(targets);
  checkLength(y, "y", X.rows);
  const weights = toSampleWeights(settings.sampleWeight, X.rows);
  const order = shuffled(
    [...y.keys()].filter((row) => weights[row] > 0),
    seed,
  );
  if (count > order.length) refuse("folds", `at most the number of rows, ${order.length}`, count);

  const groups = stratify ? byClass(order, y) : [order];
  const dealt = Array.from({ length: count }, (): number[] => []);
  for (const [place, row] of groups.flat().entries()) dealt[place % count].push(row);
  const folds = dealt.map((rows) => ({
    heldOut: { X: takeRows(X, rows), y: rows.map((row) => y[row]) },
    sampleWeight() {
      const kept = weights.slice();
      for (const row of rows) kept[row] = 0;
      return kept;
    },
  }));
  return { X, y, folds, warnings: stratify ? checkRareClasses(groups, y, count) : [] };
}

function checkRareClasses(groups: readonly number[][], y: readonly Label[], count: number): Warning[] {
  const rare = groups.filter((rows) => rows.length < count).sort((a, b) => a.length - b.length);
  if (rare.length === 0) return [];
  if (groups.length === 2 && rare[0].length === 1) {
    refuseData(`Class ${show(y[rare[0][0]])} has one row, so the fit that holds it out would have only one class.`);
  }
  const named = rare.slice(0, 10).map((rows) => `${show(y[rows[0]])} (${rows.length})`);
  const message = `Some classes have fewer rows than the ${count} folds, so not every fold tests them: ${named.join(", ")}.`;
  return [{ code: "rare-class", message: `${message} Use fewer folds, or more rows.` }];
}
