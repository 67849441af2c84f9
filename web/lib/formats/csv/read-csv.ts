import { HingelabError } from "../../errors.js";
import {
  boolean,
  type Check,
  integer,
  isObject,
  listOf,
  nullable,
  oneOf,
  readOptions,
  satisfying,
  string,
} from "../../options.js";
import type { RunOptions } from "../../types.js";
import { type Reading, type ReadProgress, readAtOnce, readInSlices, readRunChecks, stage } from "../reading.js";
import { refuseFile, type Source } from "../source.js";
import { encode } from "./encode.js";
import { learnSchema } from "./learn-schema.js";
import { checkSchema, dateOrder, decimal, gaps } from "./schema.js";
import { readTable } from "./table.js";
import type { ColumnKey, CsvData, CsvOptions, EncodeOptions, Table } from "./types.js";

const columnKey: Check<ColumnKey> = satisfying(
  "a column's name or position",
  (value) => typeof value === "string" || Number.isInteger(value),
);

const columnType = oneOf("number", "date", "text");

const types: Check<CsvOptions["types"]> = (value, name) =>
  isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([column, type]) => [column, columnType(type, `${name}.${column}`)]))
    : columnType(value, name);

const encodeChecks = { target: nullable(columnKey), features: listOf(columnKey), gaps };

const csvChecks = {
  ...encodeChecks,
  encoding: string,
  delimiter: satisfying<string>(
    "one character, other than a quote or a line end",
    (value) => typeof value === "string" && /^[^"\r\n\uFEFF]$/.test(value),
  ),
  decimal,
  dateOrder,
  header: boolean,
  skipLines: integer(0),
  types,
  missing: listOf(string),
  mergeSpellings: boolean,
  lenient: boolean,
  schema: checkSchema,
};

/** Reads delimited text into typed columns, and those into `X` and `y`. */
export function readCsv(source: Source, options?: CsvOptions): CsvData {
  return readAtOnce(reading(source, readOptions(options, csvChecks)));
}

/** As `readCsv`, but it yields to the event loop, reports progress and can be cancelled. */
export async function readCsvAsync(source: Source, options?: CsvOptions & RunOptions<ReadProgress>): Promise<CsvData> {
  const given = readOptions(options, { ...csvChecks, ...readRunChecks });
  return readInSlices(reading(source, given), given);
}

/** Makes `X` and `y` from a result's `table` with another target or other features, without reading the file again. */
export function encodeTable(table: Table, options?: EncodeOptions): CsvData {
  if (!Array.isArray(table?.columns)) refuseFile("encodeTable takes the table from a result of readCsv.");
  return readAtOnce(encoding(table, readOptions(options, encodeChecks)));
}

function* reading(source: Source, options: CsvOptions): Reading<CsvData> {
  const { schema, features, target = null } = options;
  if (schema && (features || (target !== null && target !== schema.target?.name))) {
    const message = "A schema settles the features and the target. Leave both out, or set target to null for no y.";
    throw new HingelabError("invalid-option", message);
  }
  const table = yield* stage(readTable(source, options), 0, 0.95);
  return yield* stage(encoding(table, options), 0.95, 1);
}

function encoding(table: Table, options: CsvOptions): Reading<CsvData> {
  const notes = [...table.notes];
  const saved = options.schema;
  if (!saved) return encode(table, learnSchema(table, options, notes), notes);
  const target = options.target === null ? null : saved.target;
  return encode(table, { ...saved, target, gaps: options.gaps ?? saved.gaps }, notes);
}
