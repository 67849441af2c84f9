// Saved linear classifiers.
import type { Core } from "../core/load.js";
import { scaling } from "../fit-options.js";
import { finite, listOf, nullable, record, refuse } from "../options.js";
import * as saved from "../saved.js";
import { LinearClassifier } from "./classifier.js";
import { objectiveChecks, solverChecks } from "./options.js";

const fields = record({
  classes: saved.classes,
  options: record({
    ...objectiveChecks,
    ...solverChecks,
    squared: (value, name) => objectiveChecks.squared(value ?? false, name),
    learningRate: nullable(finite),
    scaling,
  }),
  scaler: nullable(saved.scaler),
  weights: listOf(saved.floats),
  intercepts: saved.floats,
  history: listOf(record({ iteration: saved.count, dataLoss: finite, regularizationLoss: finite, accuracy: finite })),
  summary: record({
    status: saved.status,
    iterations: saved.count,
    objective: nullable(finite),
    dataLoss: nullable(finite),
    regularizationLoss: nullable(finite),
    lowerBound: nullable(finite),
  }),
  warnings: saved.warnings,
});

export function reviveLinear(core: Core, source: unknown): LinearClassifier {
  const { classes, ...state } = fields(source, "");
  if (state.weights.length !== classes.length) refuse("weights.length", `${classes.length}`, state.weights.length);
  return new LinearClassifier(core, state, classes);
}
