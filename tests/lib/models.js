import { LinearClassifier, SVC, SVR } from "hingelab";
import { blobs, bundled, curve, toSparse } from "./data.js";

const iris = bundled("iris");
const apart = blobs({ rows: 20, apart: 9 });
const sine = curve({ rows: 20 });

/** A model of each kind that a saved file must hold: its name, its class, its data and its options. */
export const KINDS = [
  ["sgd", LinearClassifier, iris, { epochs: 5, scaling: "standard", regularizer: { type: "l1", lambda: 0.01 } }],
  ["exact", LinearClassifier, apart, { solver: "exact", regularizer: { type: "max-norm", radius: 2 } }],
  ["one-vs-one", SVC, iris, { C: 10, multiclass: "one-vs-one", scaling: "min-max" }],
  ["hard-margin", SVC, { X: toSparse(apart.X), y: apart.y.map(Boolean) }, { kernel: "linear", C: Infinity }],
  ["sigmoid", SVC, apart, { kernel: "sigmoid", gamma: 0.01 }],
  ["regression", SVR, sine, { kernel: "poly", degree: 3 }],
];

export const valuesOf = (model, X) => (model instanceof SVR ? model.predict(X) : model.decisionFunction(X));
