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
  if (!("offsets" in X)) {
    const { columns } = shapeOf(X);
    const values = new Float64Array(rows.length * columns);
    for (const [place, row] of rows.entries()) values.set(denseRow(X, row), place * columns);
    return { X: { rows: rows.length, columns, values }, y: labels };
  }
  const [offsets, indices, values]: number[][] = [[0], [], []];
  for (const row of rows) {
    forEachValue(X, row, (value, column) => {
      indices.push(column);
      values.push(value);
    });
    offsets.push(values.length);
  }
  const arrays = {
    offsets: Int32Array.from(offsets),
    indices: Int32Array.from(indices),
    values: Float64Array.from(values),
  };
  return { X: { rows: rows.length, columns: X.columns, ...arrays }, y: labels };
}

/** At most `most` of the numbers below `count`, evenly spaced. */
export function spacedRows(count: number, most: number): number[] {
  const kept = Math.min(count, Math.floor(most));
  return range(kept).map((index) => Math.floor((index * count) / kept));
}

export function thinRows(samples: Samples, most: number): Samples {
  return takeRows(samples, spacedRows(samples.y.length, most));
}

/** How many values a row stores, on average. */
export function rowLength(X: Matrix): number {
  const { rows, columns } = shapeOf(X);
  return "offsets" in X ? Math.max(1, X.values.length / rows) : columns;
}
