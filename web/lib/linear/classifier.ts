import type { CoreLinearModel, LinearPredictor } from "../core/linear.js";
import { type Core, loadCore, unwrap } from "../core/load.js";
import { predictorOf } from "../core/predictors.js";
import { checkSameClasses, classNumbers, labelsOf, toLabels } from "../data/labels.js";
import { toMatrix } from "../data/matrix.js";
import { toRows } from "../data/numbers.js";
import { classificationSet } from "../data/training-set.js";
import { classifierChecks } from "../fit-options.js";
import { readOptions, satisfying } from "../options.js";
import { freeze, type SavedModel, save, scalerOrNull } from "../saved.js";
import { accuracy } from "../scores.js";
import type { Label, Matrix, Scaler, Warning } from "../types.js";
import { givenState } from "./given.js";
import { labelledRows, objectiveChecks, regularizerFields, solverChecks } from "./options.js";
import { PrimalSession } from "./session.js";
import type {
  GivenWeights,
  HistoryPoint,
  LinearParameters,
  LinearSession,
  LinearSettings,
  LinearSummary,
  LossBreakdown,
  ObjectiveOptions,
} from "./types.js";

export interface LinearOptions extends LinearSettings {
  /** A model with the same classes and columns, for SGD to start from. The exact solver has no use for one. */
  readonly from?: LinearClassifier;
}

const checks = {
  ...classifierChecks,
  ...objectiveChecks,
  ...solverChecks,
  validation: labelledRows,
  from: satisfying<LinearClassifier>("a LinearClassifier", (value) => value instanceof LinearClassifier),
};

/** A multiclass SVM with a regulariser of your choice. Class k scores weights[k]·x + intercepts[k]. */
export class LinearClassifier<L extends Label = Label> {
  /** Sorted. */
  readonly classes: readonly L[];
  readonly options: LinearParameters;
  /** How many features a row has. */
  readonly columns: number;
  readonly scaler: Scaler | null;
  /** One array for each class. They apply to scaled features. */
  readonly weights: readonly Float64Array[];
  readonly intercepts: Float64Array;
  readonly history: readonly HistoryPoint[];
  readonly summary: LinearSummary;
  readonly warnings: readonly Warning[];
  readonly #core: Core;

  /** @internal */
  constructor(core: Core, state: CoreLinearModel, classes: readonly L[]) {
    this.#core = core;
    this.classes = classes;
    this.options = { ...state.options, regularizer: regularizerFields(state.options.regularizer, "regularizer") };
    this.columns = state.weights[0].length;
    this.scaler = scalerOrNull(state.scaler);
    this.weights = state.weights;
    this.intercepts = state.intercepts;
    this.history = state.history;
    this.summary = state.summary;
    this.warnings = state.warnings;
    freeze(this);
  }

  static async fit<L extends Label>(X: Matrix, y: ArrayLike<L>, options?: LinearOptions): Promise<LinearClassifier<L>> {
    return (await open(X, y, options)).complete(options ?? {});
  }

  /** The same fit, a step at a time. */
  static async start<L extends Label>(
    X: Matrix,
    y: ArrayLike<L>,
    options?: LinearOptions,
  ): Promise<LinearSession<LinearClassifier<L>>> {
    return (await open(X, y, options)).prepare(options ?? {});
  }

  /** A model with these weights, to check a formula by hand or to start a fit from. Its default regulariser is none. */
  static async fromWeights<L extends Label>(
    given: GivenWeights<L>,
    options?: ObjectiveOptions,
  ): Promise<LinearClassifier<L>> {
    const { state, classes } = givenState(given, options);
    const model = new LinearClassifier(await loadCore(), state, classes as L[]);
    model.predictor();
    return model;
  }

  predict(X: Matrix): L[] {
    return labelsOf(unwrap(this.predictor().classify(toMatrix(X))), this.classes);
  }

  /** A row for each sample, with a score for each class. */
  decisionFunction(X: Matrix): number[][] {
    const matrix = toMatrix(X);
    return toRows(unwrap(this.predictor().decisionValues(matrix)), matrix.rows, this.classes.length);
  }

  /** A row for each sample, with a value for each class. The largest is the prediction. */
  classScores(X: Matrix): number[][] {
    return this.decisionFunction(X);
  }

  /** Accuracy. */
  score(X: Matrix, y: ArrayLike<L>): number {
    return accuracy(this.predict(X), y);
  }

  /** The model's objective on these rows, each counting the same, with every hinge term. */
  losses(X: Matrix, y: ArrayLike<L>): LossBreakdown {
    const matrix = toMatrix(X);
    const { terms, ...parts } = unwrap(this.predictor().losses(matrix, classNumbers(toLabels(y), this.classes)));
    const objective = parts.dataLoss + parts.regularizationLoss;
    return { ...parts, objective, terms: toRows(terms, matrix.rows, this.classes.length) };
  }

  toJSON(): SavedModel {
    const { classes, options, scaler, weights, intercepts, history, summary, warnings } = this;
    return save("LinearClassifier", { classes, options, scaler, weights, intercepts, history, summary, warnings });
  }

  /** @internal The core checks a model as it takes it in. */
  predictor(): LinearPredictor {
    return predictorOf(this, () => unwrap(this.#core.linearPredictor(this)));
  }
}

async function open<L extends Label>(
  X: Matrix,
  y: ArrayLike<L>,
  given: unknown,
): Promise<PrimalSession<LinearClassifier<L>>> {
  const options = readOptions(given, checks);
  const { data, classes, warnings } = classificationSet(X, y, options);
  if (options.from) checkSameClasses(options.from.classes, classes);
  const core = await loadCore();
  return new PrimalSession(
    unwrap(core.linearTrainer(data, options, options.from)),
    (trainer) => {
      const state = unwrap(trainer.model());
      return new LinearClassifier(core, { ...state, warnings: [...warnings, ...state.warnings] }, classes);
    },
    options.validation,
  );
}
