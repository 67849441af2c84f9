import { runChecks } from "../fit-options.js";
import { LinearClassifier } from "../linear/classifier.js";
import { type Check, type Checked, integer, list, object, readOptions, refuse, seed } from "../options.js";
import { SVC } from "../svm/svc.js";
import { SVR } from "../svm/svr.js";
import type { FitOptions, Label, Matrix, RunOptions, Status, Warning } from "../types.js";
import { type Fold, type Folds, makeFolds } from "./folds.js";
import { Tally } from "./tally.js";

export interface Scorable<Y extends Label> {
  readonly summary: { readonly status: Status };
  score(X: Matrix, y: ArrayLike<Y>): number;
}

/** `LinearClassifier`, `SVC` or `SVR`. */
export interface Estimator<Y extends Label, Options, Model> {
  fit(X: Matrix, y: ArrayLike<Y>, options?: Options): Promise<Model>;
}

export interface CrossValidationOptions<Options> extends RunOptions {
  /** For each fit. Rows of weight 0 are left out; in a score, the others count the same. */
  readonly options?: Omit<Options, keyof RunOptions | "from">;
  /** Default: 5. A classifier's folds keep the share of each class. */
  readonly folds?: number;
  /** For dealing the rows into folds. Default: 0. */
  readonly seed?: number;
}

export interface CrossValidation {
  /** The mean of `scores`. */
  readonly score: number;
  /** Accuracy or R², on each fold in turn, of a model that was trained on the others. */
  readonly scores: readonly number[];
  readonly warnings: readonly Warning[];
}

const fitOptions: Check<Record<string, unknown>> = (value, name) => {
  const given = object(value, name);
  for (const key of ["signal", "onProgress"]) {
    if (given[key] !== undefined) refuse(`${name}.${key}`, `given beside "${name}" and not inside it`, given[key]);
  }
  if (given.from !== undefined) refuse(`${name}.from`, "absent, since it has seen the held-out rows", given.from);
  return given;
};

export const foldChecks = { ...runChecks, options: fitOptions, folds: integer(2), seed };

export function foldsFor<Y extends Label>(
  estimator: unknown,
  X: Matrix,
  y: ArrayLike<Y>,
  { options, folds = 5, seed = 0 }: Partial<Checked<typeof foldChecks>>,
): Folds<Y> {
  if (estimator !== LinearClassifier && estimator !== SVC && estimator !== SVR) {
    refuse("estimator", "one of the classes LinearClassifier, SVC and SVR", estimator);
  }
  const sampleWeight = options?.sampleWeight === undefined ? undefined : list(options.sampleWeight, "sampleWeight");
  return makeFolds(X, y, { count: folds, seed, stratify: estimator !== SVR, sampleWeight });
}

/** Trains without one fold, and scores on it. */
export async function tryFold<Y extends Label, Model extends Scorable<Y>>(
  estimator: Estimator<Y, FitOptions, Model>,
  { X, y }: Folds<Y>,
  { sampleWeight, heldOut }: Fold<Y>,
  options: object,
  tally: Tally,
): Promise<{ model: Model; score: number }> {
  const model = await tally.fit((run) => estimator.fit(X, y, { ...options, ...run, sampleWeight: sampleWeight() }));
  return { model, score: await tally.score(model, heldOut) };
}

export const mean = (scores: readonly number[]): number => scores.reduce((sum, score) => sum + score) / scores.length;

/** Estimates how well a model does on rows that it has not seen. */
export async function crossValidate<Y extends Label, Options extends FitOptions>(
  estimator: Estimator<Y, Options, Scorable<Y>>,
  X: Matrix,
  y: ArrayLike<Y>,
  settings?: CrossValidationOptions<NoInfer<Options>>,
): Promise<CrossValidation> {
  const given = readOptions(settings, foldChecks);
  const data = foldsFor(estimator, X, y, given);
  const tally = new Tally(data.folds.length, given);
  const scores: number[] = [];
  for (const fold of data.folds) scores.push((await tryFold(estimator, data, fold, given.options ?? {}, tally)).score);
  return { score: mean(scores), scores, warnings: [...data.warnings, ...tally.warnings] };
}
