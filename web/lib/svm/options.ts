import { integer, number, oneOf, satisfying } from "../options.js";

export const kernelChecks = {
  kernel: oneOf("linear", "rbf", "poly", "sigmoid"),
  gamma: number,
  degree: integer(1),
  coef0: number,
};

export const svmChecks = {
  ...kernelChecks,
  C: number,
  gamma: satisfying<number | "scale">('a number or "scale"', (value) => typeof value === "number" || value === "scale"),
  tolerance: number,
  cacheMegabytes: number,
  maxIterations: integer(1, Number.MAX_SAFE_INTEGER),
};

export const multiclass = oneOf("one-vs-rest", "one-vs-one");
