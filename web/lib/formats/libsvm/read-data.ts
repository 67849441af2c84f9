import { limits } from "../../limits.js";
import { type Check, type Checked, integer, oneOf, readOptions, record, string } from "../../options.js";
import type { RunOptions, Warning } from "../../types.js";
import { listed, type Reading, type ReadProgress, readAtOnce, readInSlices, readRunChecks, stage } from "../reading.js";
import { checkSource, counted, refuseFile, type Source, type SourceOptions } from "../source.js";
import { readRows, type Shape, type SparseRows } from "./rows.js";

/** How a file's indices became the columns of `X`. It is plain JSON. */
export interface LibsvmSchema extends Required<Shape> {
  readonly format: "libsvm";
}

export interface LibsvmOptions extends SourceOptions, Shape {
  /** An earlier result's `schema`, to give this file the same columns. */
  readonly schema?: LibsvmSchema;
}

export interface LibsvmData {
  readonly X: SparseRows;
  readonly y: number[];
  readonly schema: LibsvmSchema;
  readonly notes: Warning[];
}

const indexBase = integer(0, 1) as Check<0 | 1>;
const columns = integer(1, limits.columns);

export const libsvmChecks = {
  encoding: string,
  indexBase,
  columns,
  schema: record({ format: oneOf("libsvm"), indexBase, columns }),
};

/** Reads lines of `label index:value …` into a sparse matrix. */
export function readLibsvm(source: Source, options?: LibsvmOptions): LibsvmData {
  return readAtOnce(reading(source, readOptions(options, libsvmChecks)));
}

/** As `readLibsvm`, but it yields to the event loop, reports progress and can be cancelled. */
export async function readLibsvmAsync(
  source: Source,
  options?: LibsvmOptions & RunOptions<ReadProgress>,
): Promise<LibsvmData> {
  const given = readOptions(options, { ...libsvmChecks, ...readRunChecks });
  return readInSlices(reading(source, given), given);
}

function* reading(source: Source, options: Partial<Checked<typeof libsvmChecks>>): Reading<LibsvmData> {
  checkSource(source, options.encoding);
  const { X, leading, indexBase, dropped } = yield* stage(readRows(source, { ...options.schema, ...options }), 0, 0.99);
  if (X.rows === 0) refuseFile("The file has no rows of data, only comments.");
  if (X.columns === 0) refuseFile("The file has no features: no line holds an index:value pair, such as 3:0.5.");
  const notes: Warning[] = [];
  if (dropped > 0) {
    const message = `Left out ${counted(dropped, "value")} past the expected ${counted(X.columns, "column")}.`;
    notes.push({ code: "columns-dropped", message });
  }
  return {
    X,
    y: yield* stage(
      listed(X.rows, (row) => leading[row]),
      0.99,
      1,
    ),
    schema: { format: "libsvm", indexBase, columns: X.columns },
    notes,
  };
}
