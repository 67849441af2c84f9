// From a user's file to a data set, in two steps: reading it, and choosing what to learn from it.
import {
  type Column,
  type CsvOptions,
  encodeTable,
  HingelabError,
  type LibsvmData,
  limits,
  readCsvAsync,
  readLibsvmAsync,
  type Table,
  type Warning,
} from "hingelab";
import type { Dataset } from "../../datasets/dataset.js";
import { toDataset } from "../../datasets/given.js";
import type { JobContext } from "../../ui/latest-job.js";

export type ReadingOptions = Pick<
  CsvOptions,
  "encoding" | "delimiter" | "decimal" | "dateOrder" | "header" | "lenient" | "types"
> & {
  readonly format?: "csv" | "libsvm";
};

export type Content = { readonly name: string } & ({ readonly table: Table } | { readonly sparse: LibsvmData });

export interface Choices {
  readonly target: number;
  readonly features: ReadonlySet<number>;
  readonly gaps: "drop" | "fill";
  /** Default: whichever the target looks like. */
  readonly task?: Dataset["task"];
  readonly scaled: boolean;
}

const LIBSVM_LINE = /^[ \t]*[+-]?[\d.e]+[ \t]+(qid:\d+[ \t]+)?\d+:[-+\d.e]+(\s|$)/im;
const TARGET_NAME = /^(class|label|target|species|survived|diagnosis|outcome|quality|y)$/i;
const MOST_LIKELY_CLASSES = 30;

export async function bytesOf(file: Blob): Promise<ArrayBuffer> {
  if (file.size <= limits.fileBytes) return file.arrayBuffer();
  const [most, size] = [limits.fileBytes, file.size].map((bytes) => Math.ceil(bytes / 2 ** 20));
  throw new HingelabError("limit", `The limit is ${most} MB a file, and this has ${size} MB.`);
}

export async function readFile(
  file: File,
  options: ReadingOptions,
  { signal, onProgress }: Partial<JobContext<never>> = {},
): Promise<Content> {
  const bytes = await bytesOf(file);
  const { format = LIBSVM_LINE.test(await file.slice(0, 4096).text()) ? "libsvm" : "csv", ...csv } = options;
  const { name } = file;
  if (format === "libsvm")
    return { name, sparse: await readLibsvmAsync(bytes, { encoding: csv.encoding, signal, onProgress }) };
  const { table } = await readCsvAsync(bytes, { ...csv, target: null, features: [], signal, onProgress });
  return { name, table };
}

/** By its name; or else the last column, unless that is a measurement and only the first holds classes. */
function likelyTarget(columns: readonly Column[]): number {
  const usable = columns.filter((column) => !column.leftOut);
  const holdsClasses = ({ values }: Column) => new Set(values.subarray(0, 2000)).size <= MOST_LIKELY_CLASSES;
  const [first, last] = [usable[0], usable[usable.length - 1]];
  const leading = first && holdsClasses(first) && !usable.slice(1).some(holdsClasses);
  const target = columns.findLast(({ name }) => TARGET_NAME.test(name)) ?? (leading ? first : last);
  return target ? columns.indexOf(target) : columns.length - 1;
}

export function firstChoices(content: Content): Choices {
  const columns = "table" in content ? content.table.columns : [];
  const features = new Set([...columns.keys()].filter((place) => !columns[place].leftOut));
  return { target: likelyTarget(columns), features, gaps: "drop", scaled: true };
}

export function datasetOf(content: Content, choices: Choices): { dataset: Dataset; notes: readonly Warning[] } {
  const { target, gaps, task, scaled } = choices;
  const about = { name: content.name, task, scaling: scaled ? undefined : ("none" as const) };
  if ("sparse" in content) {
    const { X, y, schema, notes } = content.sparse;
    return { dataset: { ...toDataset({ ...about, X, y }), schema }, notes };
  }
  const features = [...choices.features].filter((place) => place !== target).sort((a, b) => a - b);
  const { X, y, featureNames, schema, notes } = encodeTable(content.table, { target, features, gaps });
  return {
    dataset: { ...toDataset({ ...about, X, y, features: featureNames, target: schema.target?.name }), schema },
    notes,
  };
}
