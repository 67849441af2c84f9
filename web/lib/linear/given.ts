import type { CoreLinearModel } from "../core/linear.js";
import { sortedClasses } from "../data/labels.js";
import { HingelabError } from "../errors.js";
import { listOf, object, readOptions } from "../options.js";
import * as saved from "../saved.js";
import type { Label } from "../types.js";
import { objectiveChecks } from "./options.js";

/** The state of a model that `fromWeights` builds, with its classes sorted as a trained model's are. */
export function givenState(source: unknown, options: unknown): { state: CoreLinearModel; classes: Label[] } {
  const given = object(source, "weights");
  const named = saved.classes(given.classes, "classes");
  const weights = listOf(saved.floats)(given.weights, "weights");
  const intercepts = saved.floats(given.intercepts ?? named.map(() => 0), "intercepts");
  if (weights.length !== named.length || intercepts.length !== named.length) {
    const counts = `${named.length} classes, ${weights.length} rows of weights and ${intercepts.length} intercepts`;
    throw new HingelabError(
      "invalid-model",
      `Each class needs its weights and its intercept, but there are ${counts}.`,
    );
  }
  const classes = sortedClasses(named);
  const order = classes.map((label) => named.indexOf(label));
  const state: CoreLinearModel = {
    options: {
      loss: "weston-watkins",
      squared: false,
      delta: 1,
      regularizer: { type: "none" },
      ...readOptions(options, objectiveChecks),
      solver: "sgd",
      epochs: null,
      batchSize: 1,
      learningRate: null,
      rateFactor: 1,
      seed: 0,
      scaling: "none",
    },
    scaler: null,
    weights: order.map((k) => weights[k]),
    intercepts: Float64Array.from(order, (k) => intercepts[k]),
    history: [],
    summary: {
      status: "given",
      iterations: 0,
      objective: null,
      dataLoss: null,
      regularizationLoss: null,
      lowerBound: null,
    },
    warnings: [],
  };
  return { state, classes };
}
