import { type Core, unwrap } from "../core/load.js";
import { predictorOf } from "../core/predictors.js";
import type { CoreMachine, CoreSvmModel, SvmPredictor } from "../core/svm.js";
import { fromCoreMatrix, toMatrix } from "../data/matrix.js";
import { checkLength, refuseData } from "../data/numbers.js";
import { freeze, scalerOrNull } from "../saved.js";
import type { DenseMatrix, Label, Matrix, Scaler, SparseMatrix, Warning } from "../types.js";
import type { Condition, Machine, SvmParameters, SvmSummary } from "./types.js";

/** What `SVC` and `SVR` have in common. */
export abstract class Svm<L extends Label | null, Own extends object> {
  /** The options that the model was trained with, with `gamma` as a number. */
  readonly options: SvmParameters & Own;
  /** How many features a row has. */
  readonly columns: number;
  readonly scaler: Scaler | null;
  /** Scaled. Each is stored once, however many machines use it. */
  readonly supportVectors: DenseMatrix | SparseMatrix;
  /** The training row of each support vector, ascending. */
  readonly supportIndices: Int32Array;
  readonly machines: readonly Machine<L>[];
  readonly summary: SvmSummary;
  readonly warnings: readonly Warning[];
  readonly #core: Core;
  readonly #state: CoreSvmModel;

  /** @internal */
  protected constructor(core: Core, state: CoreSvmModel, classes: readonly L[], own: Own) {
    const { kernel, C, gamma, degree, coef0, tolerance, scaling } = state.options;
    this.#core = core;
    this.#state = state;
    this.options = freeze({ kernel, C, gamma, degree, coef0, ...own, tolerance, scaling });
    this.columns = state.supportVectors.columns;
    this.scaler = scalerOrNull(state.scaler);
    this.supportVectors = fromCoreMatrix(state.supportVectors);
    this.supportIndices = state.supportIndices;
    this.machines = Object.freeze(state.machines.map((machine, m) => this.#toMachine(machine, m, classes)));
    this.summary = freeze(state.summary);
    this.warnings = freeze(state.warnings);
  }

  /** @internal */
  get coreMachines(): readonly CoreMachine[] {
    return this.#state.machines;
  }

  /** @internal The core checks a model as it takes it in. */
  predictor(): SvmPredictor {
    return predictorOf(this, () => unwrap(this.#core.svmPredictor(this.#state)));
  }

  /** @internal */
  protected savedFields(): object {
    const { options, scaler, supportVectors, supportIndices, summary, warnings } = this;
    const { machines, precision } = this.#state;
    return { options, scaler, supportVectors, supportIndices, machines, precision, summary, warnings };
  }

  /** @internal `truths` holds each training row's class number or target. */
  protected conditionsOf(X: Matrix, truths: ArrayLike<number>): Condition[][] {
    const matrix = toMatrix(X);
    checkLength(truths, "y", matrix.rows);
    const lastUsed = this.supportIndices.at(-1) ?? -1;
    if (lastUsed >= matrix.rows) {
      refuseData(`Conditions need the training data, which has a row ${lastUsed}, but X has ${matrix.rows} rows.`);
    }
    const values = unwrap(this.predictor().decisionValues(matrix));
    const slacks = unwrap(this.predictor().slacks(values, truths));
    return this.machines.map(({ supportIndices, coefficients, atBound }, m, { length }) => {
      let next = 0;
      return Array.from({ length: matrix.rows }, (_, row): Condition => {
        const measured = { slack: slacks[row * length + m], value: values[row * length + m] };
        if (supportIndices[next] !== row) return { alpha: 0, ...measured, condition: "zero" };
        const s = next++;
        return { alpha: Math.abs(coefficients[s]), ...measured, condition: atBound[s] ? "bound" : "free" };
      });
    });
  }

  #toMachine(machine: CoreMachine, m: number, classes: readonly L[]): Machine<L> {
    const linear = this.options.kernel === "linear";
    const compute = (): Float64Array => unwrap(this.predictor().weights(m));
    let weights: Float64Array | null = null;
    return Object.freeze({
      ...machine,
      positive: classes[machine.positive],
      negative: classes[machine.negative] ?? null,
      get weights(): Float64Array | null {
        if (linear) weights ??= compute();
        return weights;
      },
    });
  }
}
