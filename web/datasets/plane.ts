// Flat views of data that may have many features.
import { range, sum } from "d3-array";
import type { Matrix } from "hingelab";
import { formatPercent } from "../ui/format.js";
import { seededRandom } from "./generators.js";
import { forEachValue, shapeOf } from "./rows.js";

type Point = readonly [x: number, y: number];

export interface Plane {
  /** For the two axes. */
  readonly labels: readonly [string, string];
  /** Where each row falls. */
  readonly points: readonly Point[];
}

const MOST_ITERATIONS = 60;
/** Very wide data gets a rougher answer, so that the page does not freeze. */
const MOST_COLUMN_VISITS = 5e5;

const dot = (a: Float64Array, b: Float64Array) => a.reduce((total, value, index) => total + value * b[index], 0);

/** X v. */
function times(X: Matrix, vector: Float64Array): Float64Array {
  const result = new Float64Array(shapeOf(X).rows);
  for (let row = 0; row < result.length; row++) {
    forEachValue(X, row, (value, column) => {
      result[row] += value * vector[column];
    });
  }
  return result;
}

/** For each column, the mean of a term over the rows. Values that are not stored add nothing. */
function columnMeans(X: Matrix, term: (value: number, row: number, column: number) => number): Float64Array {
  const { rows, columns } = shapeOf(X);
  const result = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    forEachValue(X, row, (value, column) => {
      result[column] += term(value, row, column);
    });
  }
  return result.map((total) => total / rows);
}

/** Two of the features as they are. One that the data lacks is zero. */
export function featurePlane(X: Matrix, features: readonly string[], [first, second] = [0, 1]): Plane {
  const { columns } = shapeOf(X);
  const [xs, ys] = [first, second].map((chosen) =>
    times(
      X,
      Float64Array.from({ length: columns }, (_, column) => Number(column === chosen)),
    ),
  );
  return {
    labels: [features[first] ?? "", features[second] ?? ""],
    points: range(xs.length).map((row) => [xs[row], ys[row]]),
  };
}

/**
 * The first two principal components, by power iteration. Centring is implicit, so sparse data stays sparse.
 * @param standardize Uses correlations, for features in different units.
 */
export function principalPlane(X: Matrix, standardize: boolean): Plane {
  const mean = columnMeans(X, (value) => value);
  const stored = columnMeans(X, () => 1);
  const variance = columnMeans(X, (value, _, column) => (value - mean[column]) ** 2).map(
    (part, column) => part + (1 - stored[column]) * mean[column] ** 2,
  );
  const varies = (column: number) => variance[column] > 1e-24 * mean[column] ** 2;
  const unit = variance.map((value, column) => (standardize && varies(column) ? Math.sqrt(value) : 1));
  const scoresAlong = (direction: Float64Array) => {
    const scaled = direction.map((value, column) => value / unit[column]);
    const offset = dot(mean, scaled);
    return times(X, scaled).map((score) => score - offset);
  };

  const random = seededRandom(0);
  const component = (other?: Float64Array) => {
    let direction = mean.map(() => random() - 0.5);
    const iterations = Math.max(2, Math.min(MOST_ITERATIONS, MOST_COLUMN_VISITS / mean.length));
    for (let iteration = 0; iteration < iterations; iteration++) {
      const scores = scoresAlong(direction);
      const grown = columnMeans(X, (value, row) => value * scores[row]).map((value, column) => value / unit[column]);
      const overlap = other ? dot(grown, other) : 0;
      const rest = grown.map((value, column) => value - overlap * (other?.[column] ?? 0));
      const length = Math.sqrt(dot(rest, rest));
      // What is left of data that lies on a line is rounding error.
      if (length <= 1e-9 * Math.abs(overlap)) return rest.fill(0);
      const previous = direction;
      direction = rest.map((value) => value / length);
      if (iteration > 0 && dot(direction, previous) > 1 - 1e-7) break;
    }
    return direction;
  };

  const first = component();
  const second = component(first);
  const [xs, ys] = [first, second].map(scoresAlong);
  const total = sum(variance, (value, column) => value / unit[column] ** 2);
  const label = (index: number, scores: Float64Array) =>
    `principal component ${index} (${formatPercent(dot(scores, scores) / scores.length / total)})`;
  return {
    labels: [label(1, xs), label(2, ys)],
    points: range(xs.length).map((row) => [xs[row], ys[row]]),
  };
}
