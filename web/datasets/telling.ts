import { groups, range } from "d3-array";
import type { Samples } from "./dataset.js";
import { forEachValue } from "./rows.js";

const TARGET_BANDS = 5;

/** With fewer distinct values, a feature piles the points on top of each other. */
const VALUES_TO_SPREAD = 8;

interface Sums {
  all: number;
  squares: number;
  ofGroup: number;
  between: number;
  readonly seen: Set<number>;
}

/** The rows of each class or, in a regression, of each band of the target. */
function groupsOf(y: Samples["y"], regression: boolean): number[][] {
  const rows = range(y.length);
  if (regression) rows.sort((a, b) => Number(y[a]) - Number(y[b]));
  const keyOf = (row: number, place: number) => (regression ? Math.floor((TARGET_BANDS * place) / y.length) : y[row]);
  return groups(rows, keyOf).map(([, members]) => members);
}

/** The columns that are worth plotting, best first: those whose variance the target explains most. */
export function tellingColumns({ X, y }: Samples, regression: boolean): number[] {
  const columns = new Map<number, Sums>();
  for (const rows of groupsOf(y, regression)) {
    const touched = new Set<Sums>();
    for (const row of rows) {
      forEachValue(X, row, (value, column) => {
        const sums = columns.get(column) ?? { all: 0, squares: 0, ofGroup: 0, between: 0, seen: new Set() };
        columns.set(column, sums);
        touched.add(sums);
        sums.ofGroup += value;
        sums.squares += value * value;
        if (sums.seen.size < VALUES_TO_SPREAD) sums.seen.add(value);
      });
    }
    for (const sums of touched) {
      sums.between += sums.ofGroup ** 2 / rows.length;
      [sums.all, sums.ofGroup] = [sums.all + sums.ofGroup, 0];
    }
  }
  const merit = ({ all, squares, between, seen }: Sums) => {
    const level = all ** 2 / y.length;
    return Math.min(1, (between - level) / (squares - level) || 0) * (seen.size / VALUES_TO_SPREAD) ** 3;
  };
  return [...columns].sort(([, a], [, b]) => merit(b) - merit(a)).map(([column]) => column);
}
