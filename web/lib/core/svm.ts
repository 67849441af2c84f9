// What cpp/bindings/svm.cpp registers.
import type { KernelOptions, Multiclass, SvmParameters, SvmSummary } from "../svm/types.js";
import type { Scaler, Warning } from "../types.js";
import type { CoreMatrix, CoreTrainingSet, Handle, Result, TrainerHandle } from "./types.js";

export type Task = "classification" | "regression" | "one-class";

/** Entry m of each array is machine m. Classes are numbers here, and −1 is "the rest". */
export interface CoreMachines {
  readonly positive: Int32Array;
  readonly negative: Int32Array;
  /** Machine m has the entries of the next three from `offsets[m]` up to `offsets[m + 1]`. */
  readonly offsets: Int32Array;
  readonly supportIndices: Int32Array;
  readonly coefficients: Float64Array;
  readonly atBound: Uint8Array;
  readonly intercepts: Float64Array;
  // Each of the rest may be empty, and NaN is "none".
  readonly margins?: Float64Array;
  readonly objectives?: Float64Array;
  readonly duals?: Float64Array;
  readonly statuses?: Uint8Array;
  readonly found?: Float64Array;
  readonly slopes?: Float64Array;
  readonly shifts?: Float64Array;
  readonly weights?: CoreMatrix;
}

export interface CoreSvmModel {
  readonly task: Task;
  readonly options: SvmParameters & { readonly multiclass?: Multiclass; readonly epsilon?: number | null };
  readonly classCount: number;
  readonly classOrder?: Int32Array;
  readonly scaler: Scaler | null;
  readonly supportVectors: CoreMatrix;
  readonly vectorsScaled?: boolean;
  readonly supportIndices: Int32Array;
  readonly machines: CoreMachines;
  readonly precision: "integer" | "single" | "double";
  readonly summary: SvmSummary;
  readonly warnings: readonly Warning[];
}

export interface SvmTrainer extends TrainerHandle {
  /** Copies about this many bytes more of the model, and says whether `into` is now a whole `CoreSvmModel`. */
  copyModel(into: { machines: object }, bytes: number): Result<boolean>;
  summary(): Result<SvmSummary>;
  expectRefit(): Result<void>;
  refit(C: number): Result<void>;
  /** Another handle. The trainer is freed when the last one is deleted. */
  clone(): SvmTrainer;
}

export interface SvmPredictor extends Handle {
  decisionValues(X: CoreMatrix): Result<Float64Array>;
  classify(X: CoreMatrix): Result<Int32Array>;
  classScores(X: CoreMatrix): Result<Float64Array>;
  probabilities(X: CoreMatrix): Result<Float64Array>;
  slacks(values: Float64Array, truths: ArrayLike<number>): Result<Float64Array>;
  weights(machine: number): Result<Float64Array>;
}

export interface SvmCore {
  svmTrainer(task: Task, data: CoreTrainingSet, options: object, start: CoreMachines | undefined): Result<SvmTrainer>;
  svmPredictor(model: CoreSvmModel): Result<SvmPredictor>;
  kernelValues(a: CoreMatrix, b: CoreMatrix, kernel: KernelOptions): Result<Float64Array>;
}
