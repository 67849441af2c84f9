// With no hard margin, the solver's α point to the rows that are to blame.
import { extent, least, max, range, sum } from "d3-array";
import type { Layer } from "../../plots/chart.js";
import { scatter } from "../../plots/scatter.js";
import { hasOptimum, type Standing, standings } from "./machine.js";
import type { Solution } from "./solve.js";

function blamed(solution: Solution, machine: number): Standing[] {
  const all = standings(solution, machine);
  const largest = max(all, ({ alpha }) => alpha) ?? 0;
  return all.filter(({ alpha }) => alpha > 1e-3 * largest);
}

function span(points: readonly (readonly number[])[], axis: number): number {
  const [low = 0, high = 0] = extent(points, (point) => point[axis]);
  return high - low;
}

/** The machine on show if it has failed. Otherwise, of those that have, the one whose trouble lies closest together. */
export function entangledMachine(solution: Solution, shown: number | undefined): number | undefined {
  const failed = range(solution.conditions.length).filter((machine) => !hasOptimum(solution, machine));
  if (shown !== undefined && failed.includes(shown)) return shown;
  return least(failed, (machine: number) => {
    const points = blamed(solution, machine).map(({ at }) => at);
    return sum([0, 1], (axis) => span(points, axis) / span(solution.points, axis));
  });
}

export function entangledPoints(solution: Solution, shown: number | undefined): Standing[] {
  const machine = entangledMachine(solution, shown);
  return machine === undefined ? [] : blamed(solution, machine);
}

export function entangledRings(points: readonly Standing[]): Layer {
  return scatter(points, { name: "entangled", tone: "slack", hollow: true, radius: 10 });
}
