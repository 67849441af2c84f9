// The tuning lab's computations.
import { deviation, range } from "d3-array";
import {
  crossValidate,
  gridSearch,
  type Label,
  type PathPoint,
  regularizationPath,
  SVC,
  SVR,
  type SvrOptions,
  type Warning,
} from "hingelab";
import type { Samples } from "../../datasets/dataset.js";
import { thinRows } from "../../datasets/rows.js";
import type { Split } from "../../datasets/split.js";
import type { JobContext } from "../../ui/latest-job.js";
import { predictGently } from "../own-data/predictions.js";
import type { TuningSettings } from "./definition.js";

export interface Cell {
  readonly C: number;
  readonly gamma: number;
  /** Undefined until it is computed, and null if the kernel overflowed. */
  readonly score?: number | null;
}

export interface Search {
  readonly Cs: readonly number[];
  readonly gammas: readonly number[];
  /** With γ changing fastest. */
  readonly cells: readonly Cell[];
  readonly rows: number;
  /** Of the linear kernel on the same folds, at the middle C. */
  readonly linearScore?: number;
  readonly warnings?: readonly Warning[];
}

export interface Opened {
  readonly model: SVC | SVR;
  /** For the held-out rows. */
  readonly predicted: readonly Label[];
  readonly score: number;
}

export const MOST_TRAINING_ROWS = 20_000;
const MOST_SEARCH_ROWS = 1500;
const MOST_ITERATIONS = 100_000;

/** 1 or 3 times a power of ten. */
const halfDecade = (step: number) => Number(`${step % 2 ? 3 : 1}e${Math.floor(step / 2)}`);

/** SVC and SVR take the same calls here, so one type stands for both. */
function estimatorFor({ dataset }: Split): typeof SVR {
  return dataset.task === "regression" ? SVR : (SVC as unknown as typeof SVR);
}

const targetsOf = ({ y }: Samples) => y as readonly number[];

/** The targets' order of magnitude, which C and ε must follow in a regression. */
function unitOf({ dataset, train }: Split): number {
  return dataset.task === "regression" ? Math.round(Math.log10(deviation(targetsOf(train)) || 1)) : 0;
}

const scalingOf = ({ dataset }: Split, { scaling }: TuningSettings) => (scaling === "auto" ? dataset.scaling : scaling);

function optionsOf(split: Split, settings: TuningSettings): SvrOptions {
  const { kernel, degree } = settings;
  const own =
    split.dataset.task === "regression" ? { epsilon: Number(`1e${unitOf(split) - 1}`) } : { multiclass: "one-vs-one" };
  return { kernel, degree, scaling: scalingOf(split, settings), maxIterations: MOST_ITERATIONS, ...own };
}

export async function search(split: Split, settings: TuningSettings, job: JobContext<Search>): Promise<Search> {
  const { signal, onProgress, publish } = job;
  const samples = thinRows(split.train, MOST_SEARCH_ROWS);
  const [estimator, options, X, y] = [estimatorFor(split), optionsOf(split, settings), samples.X, targetsOf(samples)];
  const folding = { folds: Math.min(settings.folds, y.length), seed: settings.seed, signal };

  // The γ axis is centred on the library's default for this data, which one step of a fit reveals.
  const probe = await estimator.fit(X, y, { ...options, kernel: "rbf", maxIterations: 1, signal });
  const middle = Math.round(2 * Math.log10(probe.options.gamma));
  const gammas = range(-4, 5).map((step) => halfDecade(middle + step));
  const Cs = range(-2, 5).map((power) => halfDecade(2 * (power + unitOf(split))));
  const cells: Cell[] = Cs.flatMap((C) => gammas.map((gamma) => ({ C, gamma })));
  const found = { Cs, gammas, cells, rows: y.length };
  publish(found);
  const { warnings } = await gridSearch(estimator, X, y, {
    ...folding,
    options,
    grid: { C: Cs, gamma: gammas },
    onProgress,
    onCell({ score }, index) {
      cells[index] = { ...cells[index], score };
      publish(found);
    },
  });
  const linear = await crossValidate(estimator, X, y, {
    ...folding,
    options: { ...options, kernel: "linear", C: Cs[2] },
  });
  return { ...found, linearScore: linear.score, warnings };
}

/** The highest score so far. A tie goes to the smoother model: the lower C, then the lower γ. */
export function bestOf({ cells }: Search): Cell | undefined {
  const scored = cells.filter((cell) => typeof cell.score === "number");
  return scored.reduce<Cell | undefined>(
    (best, cell) => (best && Number(best.score) >= Number(cell.score) ? best : cell),
    undefined,
  );
}

export async function openCell(
  split: Split,
  settings: TuningSettings,
  { C, gamma }: Cell,
  job: JobContext<Opened>,
): Promise<Opened> {
  const { train, test } = split;
  const { signal, onProgress } = job;
  const model = await estimatorFor(split).fit(train.X, targetsOf(train), {
    ...optionsOf(split, settings),
    C,
    gamma,
    signal,
    onProgress,
  });
  const predicted = await predictGently({ model }, test.X, job);
  return { model, predicted, score: scoreOf(split, predicted) };
}

function scoreOf({ dataset, test }: Split, predicted: readonly Label[]): number {
  const { length } = predicted;
  if (dataset.task === "classification") return predicted.filter((label, row) => label === test.y[row]).length / length;
  const missed = targetsOf(test).reduce((sum, target, row) => sum + (target - Number(predicted[row])) ** 2, 0);
  return 1 - missed / ((length - 1) * (deviation(targetsOf(test)) ?? 0) ** 2 || 1);
}

export async function followPath(
  split: Split,
  settings: TuningSettings,
  job: JobContext<PathPoint[]>,
): Promise<PathPoint[]> {
  const { X, y } = thinRows(split.train, MOST_SEARCH_ROWS);
  const points: PathPoint[] = [];
  return regularizationPath(X, y, {
    penalty: settings.penalty,
    lambdas: range(16).map((step) => 10 ** (1 - step / 3)),
    options: { scaling: scalingOf(split, settings), seed: settings.seed },
    validation: split.test,
    signal: job.signal,
    onProgress: job.onProgress,
    onPoint(point) {
      points.push(point);
      job.publish(points);
    },
  });
}
