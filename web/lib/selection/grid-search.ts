import { HingelabError } from "../errors.js";
import { checkLimit } from "../limits.js";
import { type Check, callback, list, object, readOptions, refuse } from "../options.js";
import type { FitOptions, Label, Matrix, RunOptions, Warning } from "../types.js";
import {
  type CrossValidationOptions,
  type Estimator,
  foldChecks,
  foldsFor,
  mean,
  type Scorable,
  tryFold,
} from "./cross-validate.js";
import { Tally } from "./tally.js";

type Searchable<Options> = Omit<Options, keyof RunOptions | "from" | "sampleWeight">;

export interface GridCell<Options> {
  /** The fixed options, with one value from each list of the grid. */
  readonly options: Options;
  /** The mean of `scores`, or `null` if the kernel overflowed. */
  readonly score: number | null;
  readonly scores: readonly number[];
}

export interface GridSearchOptions<Options> extends CrossValidationOptions<Options> {
  /** A list of values for each option to search. */
  readonly grid: { readonly [Name in keyof Searchable<Options>]?: ArrayLike<Options[Name]> };
  /** Called as each cell is finished, with its place in `cells`. */
  readonly onCell?: (cell: GridCell<Options>, index: number) => void;
}

export interface GridSearch<Options, Model> {
  /** Every combination; the grid's last option changes fastest. */
  readonly cells: readonly GridCell<Options>[];
  /** The first of the cells with the highest score. */
  readonly best: GridCell<Options> & { readonly score: number };
  /** Trained on all the rows with the best options. */
  readonly model: Model;
  readonly warnings: readonly Warning[];
}

type Choice = Record<string, unknown>;

const combinations: Check<Choice[]> = (value, name) => {
  const lists = Object.entries(object(value, name)).map(([key, values]) => {
    const items = Array.from(list(values, `${name}.${key}`));
    if (items.length === 0) refuse(`${name}.${key}`, "a list of at least one value", values);
    if (["signal", "onProgress", "from", "sampleWeight"].includes(key)) refuse(`${name}.${key}`, "absent", values);
    return items.map((item) => ({ [key]: item }));
  });
  checkLimit(
    "gridCells",
    lists.reduce((count, items) => count * items.length, 1),
  );
  return lists.reduce((all, items) => all.flatMap((some) => items.map((item) => ({ ...some, ...item }))), [{}]);
};

/** Cells that differ only in C, from the lowest up: each fit can then start from the one before. */
function runsOfC(choices: readonly Choice[]): number[][] {
  const numbers = new Map<unknown, number>();
  const numberOf = (value: unknown) => numbers.get(value) ?? numbers.set(value, numbers.size).get(value);
  const runs = new Map<string, number[]>();
  for (const [index, { C: _, ...others }] of choices.entries()) {
    const key = Object.values(others).map(numberOf).join();
    runs.set(key, [...(runs.get(key) ?? []), index]);
  }
  return Array.from(runs.values(), (run) => run.sort((a, b) => Number(choices[a].C) - Number(choices[b].C)));
}

/** With an indefinite kernel, which has no gap, where a fit ends depends on where it starts. */
const isSafeStart = ({ summary }: Scorable<Label>): boolean => "gap" in summary && summary.gap !== null;

/** Cross-validates every combination of options on the same folds, and trains a model with the best. */
export async function gridSearch<Y extends Label, Options extends FitOptions, Model extends Scorable<Y>>(
  estimator: Estimator<Y, Options, Model>,
  X: Matrix,
  y: ArrayLike<Y>,
  settings: GridSearchOptions<NoInfer<Options>>,
): Promise<GridSearch<Options, Model>> {
  const given = readOptions(settings, { ...foldChecks, grid: combinations, onCell: callback() });
  const choices = given.grid ?? refuse("grid", "an object such as { C: [1, 10] }", undefined);
  const data = foldsFor(estimator, X, y, given);
  const tally = new Tally(choices.length * data.folds.length + 1, given);
  const cells: GridCell<Options>[] = new Array(choices.length);
  let overflow: HingelabError | undefined;

  for (const run of runsOfC(choices)) {
    const starts: (Model | undefined)[] = [];
    for (const index of run) {
      const options = { ...settings.options, ...choices[index] } as object as Options;
      const scores: number[] = [];
      try {
        for (const [f, fold] of data.folds.entries()) {
          const { model, score } = await tryFold(estimator, data, fold, { ...options, from: starts[f] }, tally);
          starts[f] = isSafeStart(model) ? model : undefined;
          scores.push(score);
        }
        cells[index] = { options, score: mean(scores), scores };
      } catch (error) {
        if (!(error instanceof HingelabError && error.code === "overflow")) throw error;
        overflow = error;
        tally.skip(data.folds.length - scores.length - 1);
        cells[index] = { options, score: null, scores: [] };
      }
      settings.onCell?.(cells[index], index);
    }
  }

  const scored = cells.filter((cell): cell is GridSearch<Options, Model>["best"] => cell.score !== null);
  if (scored.length === 0) throw overflow;
  const best = scored.reduce((leader, cell) => (cell.score > leader.score ? cell : leader));
  const model = await tally.fit((run) => estimator.fit(data.X, data.y, { ...best.options, ...run }));
  const skipped = overflow ? [{ code: "overflow", message: `Some cells have no score. ${overflow.message}` }] : [];
  return { cells, best, model, warnings: [...data.warnings, ...tally.warnings, ...skipped] };
}
