import { range } from "d3-array";
import { type Label, type Matrix, type Model, readCsvAsync, readLibsvmAsync, type Warning } from "hingelab";
import type { Dataset } from "../../datasets/dataset.js";
import { denseRow, shapeOf, takeRows } from "../../datasets/rows.js";
import type { JobContext } from "../../ui/latest-job.js";
import type { Table } from "../../ui/table.js";
import { bytesOf } from "./reading.js";

export interface ModelOnShow {
  readonly model: Model;
  /** What it was trained on. */
  readonly dataset: Dataset;
  /** The data set's columns that it takes. Default: all. */
  readonly columns?: readonly number[];
}

const ROWS_AT_A_TIME = 50;

/** Predicts a few rows at a time, so that the page goes on drawing. */
export async function predictGently(
  { model, columns }: Omit<ModelOnShow, "dataset">,
  X: Matrix,
  job: Omit<JobContext<never>, "publish">,
): Promise<Label[]> {
  const { rows } = shapeOf(X);
  const predicted: Label[] = [];
  for (let first = 0; first < rows; first += ROWS_AT_A_TIME) {
    const some = range(first, Math.min(first + ROWS_AT_A_TIME, rows));
    const narrowed =
      columns && some.map((row) => denseRow(X, row)).map((values) => columns.map((column) => values[column]));
    predicted.push(...model.predict(narrowed ?? takeRows({ X, y: [] }, some).X));
    job.onProgress({ fraction: first / rows });
    await job.pause();
  }
  return predicted;
}

/** A prediction for every row of a second file, which is read as the first was. Its gaps are filled in. */
export async function predictFile(
  shown: ModelOnShow,
  file: File,
  encoding: string | undefined,
  job: JobContext<never>,
): Promise<{ table: Table; notes: readonly Warning[] }> {
  const { schema, target = "label" } = shown.dataset;
  const [bytes, options] = [await bytesOf(file), { encoding, signal: job.signal }];
  const { X, notes } =
    schema?.format === "libsvm"
      ? await readLibsvmAsync(bytes, { ...options, schema })
      : await readCsvAsync(bytes, { ...options, schema, target: null, gaps: "fill" });
  const predicted = await predictGently(shown, X, job);
  return { table: predicted.map((label, row) => ({ row: row + 1, [`predicted ${target}`]: label })), notes };
}
