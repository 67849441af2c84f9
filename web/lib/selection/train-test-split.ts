import { toLabels } from "../data/labels.js";
import { toMatrix } from "../data/matrix.js";
import { checkLength, refuseData } from "../data/numbers.js";
import { boolean, readOptions, satisfying, seed } from "../options.js";
import type { DenseMatrix, Label, Matrix, SparseMatrix } from "../types.js";
import { byClass, shuffled } from "./shuffle.js";
import { checkOffsets, takeRows } from "./take-rows.js";

export interface SplitOptions {
  /** The share of the rows to hold out, rounded so that each part has at least one. Default: 0.25. */
  readonly testShare?: number;
  /** Default: 0. */
  readonly seed?: number;
  /** Whether each label keeps its share in both parts. Default: true. */
  readonly stratify?: boolean;
}

/** Some rows of `X`, in the form that `X` has. */
type RowsOf<X extends Matrix> = X extends readonly (infer Row)[]
  ? Row[]
  : X extends SparseMatrix
    ? SparseMatrix
    : DenseMatrix;

export interface SplitPart<X extends Matrix = Matrix, L extends Label = Label> {
  /** Rows given as arrays are the same arrays, not copies. */
  readonly X: RowsOf<X>;
  readonly y: L[];
  /** Each row's number in the whole. */
  readonly indices: Int32Array;
}

const checks = {
  testShare: satisfying<number>("between 0 and 1", (value) => typeof value === "number" && value > 0 && value < 1),
  seed,
  stratify: boolean,
};

/** Splits the rows at random into a part to train on and a part to test on. Both come shuffled. */
export function trainTestSplit<X extends Matrix, L extends Label>(
  X: X,
  y: ArrayLike<L>,
  options?: SplitOptions,
): { readonly train: SplitPart<X, L>; readonly test: SplitPart<X, L> } {
  const { testShare = 0.25, seed = 0, stratify = true } = readOptions(options, checks);
  const matrix = toMatrix(X);
  checkOffsets(matrix);
  const labels = toLabels(y);
  const { rows } = matrix;
  checkLength(labels, "y", rows);
  if (rows < 2) refuseData(`A split needs at least two rows, but X has ${rows}.`);

  const order = shuffled([...labels.keys()], seed);
  const testRows = Math.min(Math.max(Math.round(rows * testShare), 1), rows - 1);
  const testRowsAmongFirst = (count: number): number => Math.round((count * testRows) / rows);
  const heldOut = new Uint8Array(rows);
  (stratify ? byClass(order, labels).flat() : order).forEach((row, place) => {
    heldOut[row] = testRowsAmongFirst(place + 1) - testRowsAmongFirst(place);
  });

  const part = (chosen: number[]): SplitPart<X, L> => ({
    X: (Array.isArray(X) ? chosen.map((row) => X[row]) : takeRows(matrix, chosen)) as RowsOf<X>,
    y: chosen.map((row) => labels[row]),
    indices: Int32Array.from(chosen),
  });
  return { train: part(order.filter((row) => !heldOut[row])), test: part(order.filter((row) => heldOut[row])) };
}
