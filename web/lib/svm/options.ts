import { HingelabError } from "../errors.js";
import { integer, number, oneOf, orDefault, satisfying } from "../options.js";

const FORMULAS = ["linear", "rbf", "poly", "sigmoid"] as const;

export const kernelChecks = { kernel: oneOf(...FORMULAS), gamma: number, degree: integer(1), coef0: number };

export const kernelName = oneOf(...FORMULAS, "precomputed");

export const maxIterations = integer(1, Number.MAX_SAFE_INTEGER);

export const svmChecks = {
  ...kernelChecks,
  kernel: kernelName,
  gamma: satisfying<number | "scale" | "auto">(
    'a number, "scale" or "auto"',
    (value) => typeof value === "number" || value === "scale" || value === "auto",
  ),
  nu: orDefault(number),
  tolerance: orDefault(number),
  cacheMegabytes: number,
  maxIterations,
};

export const multiclass = oneOf("one-vs-rest", "one-vs-one");

/** ν takes the place of one other option. */
export function checkNuAlone(options: Record<string, unknown>, other: "C" | "epsilon"): void {
  if (options.nu === undefined || options[other] === undefined) return;
  throw new HingelabError("invalid-option", `Option "nu" takes the place of "${other}". Give one of the two.`);
}
