// Reading the rows of a matrix in any of the library's three layouts.
import { range } from "d3-array";
import type { Matrix } from "hingelab";
import type { Samples } from "./dataset.js";

export function shapeOf(X: Matrix): { rows: number; columns: number } {
  return "values" in X && "rows" in X ? X : { rows: X.length, columns: X[0]?.length ?? 0 };
}

/** Visits the stored values of one row. */
export function forEachValue(X: Matrix, row: number, visit: (value: number, column: number) => void): void {
  if ("offsets" in X) {
    for (let at = X.offsets[row]; at < X.offsets[row + 1]; at++) visit(X.values[at], X.indices[at]);
    return;
  }
  const [values, start] = "rows" in X ? [X.values, row * X.columns] : [X[row], 0];
  const { columns } = shapeOf(X);
  for (let column = 0; column < columns; column++) visit(values[start + column], column);
}

export function denseRow(X: Matrix, row: number): Float64Array {
  const values = new Float64Array(shapeOf(X).columns);
  forEachValue(X, row, (value, column) => {
    values[column] = value;
  });
  return values;
}

/** The chosen rows. Sparse ones stay sparse. */
export function takeRows({ X, y }: Samples, rows: readonly number[]): Samples {
  const labels = rows.map((row) => y[row]);
  if (!("offsets" in X)) return { X: rows.map((row) => denseRow(X, row)), y: labels };
  const [offsets, indices, values]: number[][] = [[0], [], []];
  for (const row of rows) {
    forEachValue(X, row, (value, column) => {
      indices.push(column);
      values.push(value);
    });
    offsets.push(values.length);
  }
  return { X: { rows: rows.length, columns: X.columns, offsets, indices, values }, y: labels };
}

/** At most this many rows, evenly spaced. */
export function thinRows(samples: Samples, most: number): Samples {
  const { length } = samples.y;
  if (length <= most) return samples;
  return takeRows(
    samples,
    range(most).map((index) => Math.floor((index * length) / most)),
  );
}
