import type { Session } from "../session.js";
import type { ClassifierOptions, FitOptions, Label, Scaling, Status } from "../types.js";

/** `"linear"` is x·z, `"rbf"` exp(−γ‖x − z‖²), `"poly"` (γ x·z + coef0)^degree and `"sigmoid"` tanh(γ x·z + coef0). */
export type KernelName = "linear" | "rbf" | "poly" | "sigmoid";

export type Multiclass = "one-vs-rest" | "one-vs-one";

export interface KernelOptions {
  /** Default: `"rbf"`. */
  readonly kernel?: KernelName;
  /** Default: 1. */
  readonly gamma?: number;
  /** Default: 2. */
  readonly degree?: number;
  /** Default: 1. */
  readonly coef0?: number;
}

export interface SvmOptions extends FitOptions, Omit<KernelOptions, "gamma"> {
  /** The price of slack. For a classifier, `Infinity` is the hard margin. Default: 1. */
  readonly C?: number;
  /** Default: `"scale"`, which is 1 / (columns × the variance of all entries of X, after scaling). */
  readonly gamma?: number | "scale";
  /** How far two rows may break the optimality conditions against each other, as in LIBSVM. Default: 0.001. */
  readonly tolerance?: number;
  /** For kernel rows. It changes how long a fit takes, never its result. Default: 200. */
  readonly cacheMegabytes?: number;
  /** For each machine. Default: ten million, or a hundred for each row if that is more. */
  readonly maxIterations?: number;
}

export interface SvcSettings extends SvmOptions, ClassifierOptions {
  /** Default: `"one-vs-rest"`. */
  readonly multiclass?: Multiclass;
}

export interface SvrSettings extends SvmOptions {
  /** Half the width of the tube in which errors cost nothing. Default: 0.1. */
  readonly epsilon?: number;
}

/** The options that a model was trained with, defaults included. */
export interface SvmParameters extends Required<KernelOptions> {
  readonly C: number;
  readonly tolerance: number;
  readonly scaling: Scaling;
}

/** f(x) = Σₛ coefficients[s] × K(row supportIndices[s], x) + intercept, on scaled features. */
export interface Machine<L extends Label | null = Label> {
  /** The class that f(x) > 0 stands for. `null` in a regression. */
  readonly positive: L;
  /** `null` for "the rest", and in a regression. */
  readonly negative: L | null;
  /** Rows of the training data, ascending. */
  readonly supportIndices: Int32Array;
  /** αᵢyᵢ, or αᵢ − αᵢ* in a regression. */
  readonly coefficients: Float64Array;
  /** 1 for each support vector whose α is at its bound, and 0 for each that is free. */
  readonly atBound: Uint8Array;
  readonly intercept: number;
  /** 1/‖w‖. `null` if w is 0, the kernel is indefinite or the model was imported. */
  readonly margin: number | null;
  /** w, with the linear kernel. It is computed when first read. */
  readonly weights: Float64Array | null;
}

export interface Objectives {
  /** `null` with a hard margin until w separates the classes. */
  readonly primal: number | null;
  /** `null` if there is no optimum. */
  readonly dual: number | null;
}

/** The objectives are summed over the machines. */
export interface SvmSummary {
  readonly status: Status;
  readonly iterations: number;
  /** The primal. */
  readonly objective: Objectives["primal"];
  readonly dual: Objectives["dual"];
  /** Primal minus dual: the optimum is no further away than this. `null` with an indefinite kernel. */
  readonly gap: number | null;
}

/** Where a training row stands in a machine. */
export interface Condition {
  readonly alpha: number;
  /** ζ: how far the row falls short of its margin, or lies outside the tube. */
  readonly slack: number;
  /** f(x) */
  readonly value: number;
  /** α = 0: on or outside the margin. Free: on it. At its bound: on it, inside it or misclassified. */
  readonly condition: "zero" | "free" | "bound";
}

/** A step is one pair update or one Newton step. On large linear problems, the first steps are passes over the rows. */
export interface SvmSession<Model> extends Session<Model> {
  /** Cheaper than `model()`. */
  objectives(): Objectives;
}
