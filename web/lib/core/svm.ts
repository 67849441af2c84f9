// What cpp/bindings/svm.cpp registers.
import type { KernelOptions, Multiclass, SvmParameters, SvmSummary } from "../svm/types.js";
import type { Scaler, Warning } from "../types.js";
import type { CoreMatrix, CoreTrainingSet, Handle, Result, TrainerHandle } from "./types.js";

/** Classes are numbers here, and −1 is "the rest". */
export interface CoreMachine {
  readonly positive: number;
  readonly negative: number;
  readonly supportIndices: Int32Array;
  readonly coefficients: Float64Array;
  readonly atBound: Uint8Array;
  readonly intercept: number;
  readonly margin: number | null;
}

export interface CoreSvmModel {
  readonly options: SvmParameters & { readonly multiclass?: Multiclass; readonly epsilon?: number };
  readonly classCount: number;
  readonly scaler: Scaler | null;
  readonly supportVectors: CoreMatrix;
  readonly supportIndices: Int32Array;
  readonly machines: readonly CoreMachine[];
  readonly precision: "single" | "double";
  readonly summary: SvmSummary;
  readonly warnings: readonly Warning[];
}

export interface SvmTrainer extends TrainerHandle {
  model(): Result<CoreSvmModel>;
  summary(): Result<SvmSummary>;
}

export interface SvmPredictor extends Handle {
  decisionValues(X: CoreMatrix): Result<Float64Array>;
  classify(X: CoreMatrix): Result<Int32Array>;
  slacks(values: Float64Array, truths: ArrayLike<number>): Result<Float64Array>;
  weights(machine: number): Result<Float64Array>;
}

export interface SvmCore {
  svmTrainer(data: CoreTrainingSet, options: object, start: readonly CoreMachine[] | undefined): Result<SvmTrainer>;
  svmPredictor(model: CoreSvmModel): Result<SvmPredictor>;
  kernelValues(a: CoreMatrix, b: CoreMatrix, kernel: KernelOptions): Result<Float64Array>;
}
