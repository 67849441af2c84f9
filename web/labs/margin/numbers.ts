import { SVC, SVR } from "hingelab";
import { countAtBound, hasOptimum, summaryOf, termsOf } from "./machine.js";
import type { Solution } from "./solve.js";

/** What the panels print about the machine on show or, with none, about all together. docs/embedding.md lists them. */
export function numbersOf(solution: Solution, machine: number | undefined): Record<string, number | null> {
  const { model, points, score } = solution;
  const { objective, dual, gap } = summaryOf(solution, machine);
  const whole = {
    points: points.length,
    [model instanceof SVC ? "accuracy" : model instanceof SVR ? "r2" : "inside"]: score,
    objective,
    dual,
    gap,
  };
  if (machine === undefined) return { ...whole, supportVectors: model.supportIndices.length };
  if (!hasOptimum(solution, machine)) return whole;
  const { supportIndices, C, margin, intercept, weights } = model.machines[machine];
  const bound = countAtBound(solution, machine);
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
    C,
    ...(model instanceof SVR && { epsilon: model.epsilon }),
    ...Object.fromEntries(Array.from(weights ?? [], (weight, axis) => [`w${axis + 1}`, weight])),
  };
}
