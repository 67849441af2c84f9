import { LinearClassifier, OneClassSVM, SVC, SVR } from "hingelab";
import { blobs, bundled, curve, toSparse } from "./data.js";

const iris = bundled("iris");
const apart = blobs({ rows: 20, apart: 9 });
const sine = curve({ rows: 20 });
const few = blobs({ rows: 24, classes: 3 });

/** The Laplacian kernel, which the library does not have. */
const gram = (X) => X.map((a) => X.map((b) => Math.exp(-Math.abs(a[0] - b[0]) - Math.abs(a[1] - b[1]))));

/** A model of each kind that a saved file must hold: its name, its class, its data and its options. */
export const KINDS = [
  ["sgd", LinearClassifier, iris, { epochs: 5, scaling: "standard", regularizer: { type: "l1", lambda: 0.01 } }],
  ["exact", LinearClassifier, apart, { solver: "exact", regularizer: { type: "max-norm", radius: 2 } }],
  ["one-vs-one", SVC, iris, { C: 10, multiclass: "one-vs-one", scaling: "min-max" }],
  ["hard-margin", SVC, { X: toSparse(apart.X), y: apart.y.map(Boolean) }, { kernel: "linear", C: Infinity }],
  ["sigmoid", SVC, apart, { kernel: "sigmoid", gamma: 0.01 }],
  ["regression", SVR, sine, { kernel: "poly", degree: 3 }],
  ["softmax", LinearClassifier, apart, { loss: "softmax", epochs: 5, classWeight: "balanced" }],
  ["nu", SVC, few, { nu: 0.7, kernel: "linear", scaling: "standard", multiclass: "one-vs-one" }],
  ["nu-regression", SVR, sine, { nu: 0.3, C: 5, maxIterations: 9 }],
  ["probability", SVC, few, { probability: true, seed: 4, classWeight: new Map([[1, 3]]) }],
  ["precomputed", SVC, { X: gram(few.X), y: few.y }, { kernel: "precomputed" }],
  ["one-class", OneClassSVM, { X: toSparse(few.X) }, { nu: 0.2, scaling: "min-max" }],
];

const inputOf = ({ X, y }) => (y ? [X, y] : [X]);
export const fit = (Model, data, options) => Model.fit(...inputOf(data), options);
export const start = (Model, data, options) => Model.start(...inputOf(data), options);

export const valuesOf = (model, X) => (model.classes?.length ? model.decisionFunction(X) : model.predict(X));
