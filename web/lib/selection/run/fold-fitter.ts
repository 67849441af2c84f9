import type { Label, RunOptions } from "../../base/types.js";
import { isList } from "../../checks/checks.js";
import type { Rows } from "../../data/rows.js";
import { HELD_OUT } from "../../estimators/common/features.js";
import type { Refitter } from "../../estimators/common/session.js";
import { leavesWeightsFree } from "../../estimators/linear/choose-solver.js";
import type { KernelCache } from "../../estimators/svm/held-out.js";
import type { Regularizer } from "../../options/linear.js";
import type { FittedModel } from "../score/outputs.js";
import type { FitSettings, Learner } from "./estimator.js";

/** Whether these options give what a refit changes: a C, or a regulariser that the exact solver can take. */
const suitRefit = ({ C, nu, regularizer }: FitSettings): boolean =>
  regularizer ? !leavesWeightsFree(regularizer as Regularizer) : typeof C === "number" && typeof nu !== "number";

/**
 * Whether the model has proved its optimum. The result of SGD, or of an indefinite kernel, would depend on where the
 * next fit starts.
 */
const isProved = ({ summary }: FittedModel): boolean => typeof (summary?.gap ?? summary?.lowerBound) === "number";

/** Fits one of the library's own estimators to a fold, with options that differ only in C or in the regulariser. */
export class FoldFitter {
  #refitter: Refitter<FittedModel> | undefined;

  constructor(
    private readonly learner: Learner,
    private readonly problem: { readonly X: Rows; readonly y: Label[]; readonly sampleWeight?: ArrayLike<number> },
    /** The rows to train on, or null if none is held out. */
    private readonly train: readonly number[] | null,
    private readonly run: RunOptions,
    /** Give this if only the answers for these rows are needed. A model may then be `heldOutOnly`. */
    private readonly heldOut?: { readonly rows: readonly number[]; readonly cache: KernelCache },
  ) {}

  /** If `more` fits will follow, it keeps the trainer for them to start from. */
  async fit(options: FitSettings, more: boolean): Promise<FittedModel> {
    let keep = false;
    try {
      const refitter = suitRefit(options) ? this.#refitter : undefined;
      const model = await (refitter ? refitter.fit(options, this.run) : this.#fitAnew(options, more));
      keep = more && suitRefit(options) && isProved(model);
      return model;
    } finally {
      if (!keep) this.dispose();
    }
  }

  dispose(): void {
    this.#refitter?.dispose();
    this.#refitter = undefined;
  }

  async #fitAnew(options: FitSettings, more: boolean): Promise<FittedModel> {
    this.dispose();
    const { learner, problem, train, run, heldOut } = this;
    const settings = { ...options, ...run, ...(train && this.#holdingOut(train)) };
    const session = more || heldOut ? await learner.open?.(problem.X, problem.y, settings) : undefined;
    this.#refitter = heldOut && session?.answerFor?.(heldOut.rows, heldOut.cache);
    if (this.#refitter) return this.#refitter.fit(options, run);
    // The last fit's cache is of no use to this one, and would double the memory.
    heldOut?.cache.dispose();
    if (!session) return learner.fit(problem.X, problem.y, settings);
    this.#refitter = session.refitter();
    return session.complete(run);
  }

  /**
   * The fit gets every row, with a weight of 0 for the held-out ones, so that an error gives the caller's row number.
   * The schema of records is then learnt from the other rows alone.
   */
  #holdingOut(train: readonly number[]): FitSettings {
    const { problem } = this;
    const sampleWeight = new Float64Array(problem.y.length);
    for (const row of train) sampleWeight[row] += problem.sampleWeight?.[row] ?? 1;
    return { sampleWeight, ...(isList(problem.X) && HELD_OUT) };
  }
}
