import { SVC } from "hingelab";
import { hasOptimum, summaryOf, termsOf } from "./machine.js";
import type { Solution } from "./solve.js";

/** What the panels print about the machine on show or, with none, about all together. docs/embedding.md lists them. */
export function numbersOf(solution: Solution, machine: number | undefined): Record<string, number | null> {
  const { model, points, score } = solution;
  const { objective, dual, gap } = summaryOf(solution, machine);
  const whole = { points: points.length, [model instanceof SVC ? "accuracy" : "r2"]: score, objective, dual, gap };
  if (machine === undefined) return { ...whole, supportVectors: model.supportIndices.length };
  if (!hasOptimum(solution, machine)) return whole;
  const { supportIndices, atBound, margin, intercept, weights } = model.machines[machine];
  const bound = atBound?.filter(Boolean).length ?? 0;
  const { norm, slack } = termsOf(solution, machine);
  return {
    ...whole,
    supportVectors: supportIndices.length,
    free: supportIndices.length - bound,
    bound,
    margin,
    halfSquaredNorm: norm,
    slack,
    intercept,
    ...Object.fromEntries(Array.from(weights ?? [], (weight, axis) => [`w${axis + 1}`, weight])),
  };
}
