// Reading a file for a model to predict.
import { range } from "d3-array";
import {
  type CsvOptions,
  encodeTableAsync,
  HingelabError,
  type Matrix,
  readCsvAsync,
  readCsvRows,
  readLibsvmAsync,
  type Table,
  type TextRow,
  type Warning,
} from "hingelab";
import { formatCount } from "../../ui/format.js";
import { bytesOf } from "./files.js";
import type { PortableModel } from "./portable.js";
import { formatOf, type Job } from "./reading.js";
import type { ReadingOptions } from "./reading-options.js";

/** A second file, as the model takes it and as it is written. */
export interface Queries {
  readonly X: Matrix;
  readonly notes: readonly Warning[];
  /** The line of each row of `X`. */
  readonly lines: ArrayLike<number>;
  readonly names: readonly string[];
  readonly rows: Iterable<TextRow>;
  readonly delimiter: string;
}

export async function readQueries(
  portable: PortableModel,
  file: File,
  options: ReadingOptions,
  job: Job,
): Promise<Queries> {
  const { format: _, ...csv } = options;
  const read = (await formatOf(file, options)) === "libsvm" ? readSparse : readTable;
  return read(portable, await bytesOf(file), csv, job);
}

async function readSparse(
  { model, schema }: PortableModel,
  bytes: ArrayBuffer,
  { encoding }: CsvOptions,
  { signal, onProgress }: Job,
): Promise<Queries> {
  const shape = schema?.format === "libsvm" ? { schema } : { columns: model.columns };
  const { X, y, notes } = await readLibsvmAsync(bytes, { ...shape, encoding, signal, onProgress });
  function* rows() {
    for (const [line, label] of y.entries()) yield { line, cells: [String(label)] };
  }
  return { X, notes, lines: range(y.length), names: ["label"], rows: rows(), delimiter: "," };
}

async function readTable(
  portable: PortableModel,
  bytes: ArrayBuffer,
  given: CsvOptions,
  { signal, onProgress }: Job,
): Promise<Queries> {
  const { schema } = portable;
  const shape: CsvOptions = schema?.format === "csv" ? { schema, gaps: "fill" } : { features: [] };
  const options = { ...given, ...shape, target: null };
  let data = await readCsvAsync(bytes, { ...options, signal, onProgress });
  const { table } = data;
  if (!shape.schema) {
    const { features, note } = columnsFor(portable, table);
    data = await encodeTableAsync(table, { target: null, features, signal });
    if (note) data.notes.push({ code: "by-position", message: note });
  }
  const lines = data.rowIndices.map((row) => table.lines[row]);
  const delimiter = /[;\t]/.test(table.dialect.delimiter) ? table.dialect.delimiter : ",";
  return { X: data.X, notes: data.notes, lines, delimiter, ...readCsvRows(bytes, options) };
}

/** For a model that has no schema: the columns with its features' names or, if there are none, just as many numbers. */
function columnsFor(
  { model, schema, features = [] }: PortableModel,
  { columns }: Table,
): { features: string[]; note?: string } {
  const numbers = columns.filter(({ type }) => type !== "text");
  const found = features.map(
    (name) => numbers.find((column) => column.name.toLowerCase() === name.toLowerCase())?.name,
  );
  if (found.some(Boolean) && schema?.format !== "libsvm") {
    const absent = features[found.indexOf(undefined)];
    return absent ? refuse(`The file has no column of numbers called "${absent}".`) : { features: found as string[] };
  }
  const width = schema?.format === "libsvm" ? schema.columns : model.columns;
  const usable = numbers.filter(({ leftOut }) => !leftOut).map(({ name }) => name);
  if (usable.length !== width) {
    const has = `The file has ${formatCount(usable.length, "column")} of numbers`;
    refuse(`${has} and none named as the model's features. Give it just the ${width} that the model takes, in order.`);
  }
  return {
    features: usable,
    note: `The features were taken in the file's order, from "${usable[0]}" to "${usable.at(-1)}".`,
  };
}

function refuse(message: string): never {
  throw new HingelabError("invalid-data", message);
}
