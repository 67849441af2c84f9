import { type Core, unwrap } from "../core/load.js";
import type { CoreSvmModel } from "../core/svm.js";
import { checkSameClasses, classNumbers, labelsOf, toLabels } from "../data/labels.js";
import { toMatrix } from "../data/matrix.js";
import { toRows } from "../data/numbers.js";
import { classificationSet } from "../data/training-set.js";
import { classifierChecks } from "../fit-options.js";
import { readOptions, satisfying } from "../options.js";
import { type SavedModel, save } from "../saved.js";
import { accuracy } from "../scores.js";
import type { Label, Matrix } from "../types.js";
import { multiclass, svmChecks } from "./options.js";
import { type DualSession, openSession } from "./session.js";
import { Svm } from "./svm.js";
import type { Condition, Multiclass, SvcSettings, SvmSession } from "./types.js";

export interface SvcOptions extends SvcSettings {
  /** A model with the same classes to start from. It saves time when few rows, or only C, have changed. */
  readonly from?: SVC;
}

const checks = {
  ...classifierChecks,
  ...svmChecks,
  multiclass,
  from: satisfying<SVC>("an SVC", (value) => value instanceof SVC),
};

/** A support vector classifier. */
export class SVC<L extends Label = Label> extends Svm<L, { readonly multiclass: Multiclass }> {
  /** Sorted. */
  readonly classes: readonly L[];

  /** @internal */
  constructor(core: Core, state: CoreSvmModel, classes: readonly L[]) {
    super(core, state, classes, { multiclass: state.options.multiclass as Multiclass });
    this.classes = Object.freeze(classes);
    Object.freeze(this);
  }

  static async fit<L extends Label>(X: Matrix, y: ArrayLike<L>, options?: SvcOptions): Promise<SVC<L>> {
    return (await open(X, y, options)).complete(options ?? {});
  }

  /** The same fit, a step at a time. */
  static async start<L extends Label>(X: Matrix, y: ArrayLike<L>, options?: SvcOptions): Promise<SvmSession<SVC<L>>> {
    return (await open(X, y, options)).prepare(options ?? {});
  }

  predict(X: Matrix): L[] {
    return labelsOf(unwrap(this.predictor().classify(toMatrix(X))), this.classes);
  }

  /** A row for each sample, with a value for each machine. */
  decisionFunction(X: Matrix): number[][] {
    const matrix = toMatrix(X);
    return toRows(unwrap(this.predictor().decisionValues(matrix)), matrix.rows, this.machines.length);
  }

  /** A row for each sample, with a value for each class. The largest is the prediction. */
  classScores(X: Matrix): number[][] {
    const rows = this.decisionFunction(X);
    if (this.classes.length === 2) return rows.map(([value]) => [-value, value]);
    if (this.options.multiclass === "one-vs-rest") return rows;
    return rows.map((values) => {
      const [votes, sums] = [this.classes.map(() => 0), this.classes.map(() => 0)];
      for (const [m, { positive, negative }] of this.coreMachines.entries()) {
        votes[values[m] > 0 ? positive : negative]++;
        sums[positive] += values[m];
        sums[negative] -= values[m];
      }
      return votes.map((count, k) => count + sums[k] / (3 * (Math.abs(sums[k]) + 1)));
    });
  }

  /** Accuracy. */
  score(X: Matrix, y: ArrayLike<L>): number {
    return accuracy(this.predict(X), y);
  }

  /** Given the training data: for each machine, where each row stands, or `null` if its class is not the machine's. */
  conditions(X: Matrix, y: ArrayLike<L>): (Condition | null)[][] {
    const labels = toLabels(y);
    const numbers = classNumbers(labels, this.classes);
    return this.conditionsOf(X, numbers).map((rows, m) => {
      const { positive, negative } = this.machines[m];
      const takesPart = (i: number): boolean =>
        negative === null ? numbers[i] >= 0 : labels[i] === positive || labels[i] === negative;
      return rows.map((condition, i) => (takesPart(i) ? condition : null));
    });
  }

  toJSON(): SavedModel {
    return save("SVC", { classes: this.classes, ...this.savedFields() });
  }
}

function open<L extends Label>(X: Matrix, y: ArrayLike<L>, given: unknown): Promise<DualSession<SVC<L>>> {
  const options = readOptions(given, checks);
  const { data, classes, warnings } = classificationSet(X, y, options);
  if (options.from) checkSameClasses(options.from.classes, classes);
  return openSession(
    data,
    options,
    options.from?.coreMachines,
    (core, state) => new SVC(core, { ...state, warnings: [...warnings, ...state.warnings] }, classes),
  );
}
