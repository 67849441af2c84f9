// Lines of `number … index:value …`, which make up both data files and the support vectors of model files.
import { show } from "../../errors.js";
import { checkLimit } from "../../limits.js";
import type { SparseMatrix } from "../../types.js";
import { type Reading, stage } from "../reading.js";
import { counted, occurrences, plainNumber, refuseFile } from "../source.js";

export interface SparseRows extends SparseMatrix {
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float64Array;
}

export interface Shape {
  /** The index of the first column. Default: 0 if the file has that index, and otherwise 1. */
  readonly indexBase?: 0 | 1;
  /** Default: up to the file's highest index. */
  readonly columns?: number;
}

export interface Rows {
  readonly X: SparseRows;
  /** The numbers that open each line, in row order. */
  readonly leading: Float64Array;
  readonly indexBase: 0 | 1;
  /** How many values lay past the columns that were asked for. */
  readonly dropped: number;
}

const PAUSE_CHARACTERS = 1 << 16;
const INDEX_ZERO = /\s0+:/;

/** Visits each line that holds more than a comment. */
function* eachLine(text: string, firstLine: number, visit: (content: string, line: number) => void): Reading<void> {
  for (let start = 0, line = firstLine, pause = 0; start < text.length; line++) {
    const end = text.indexOf("\n", start);
    const whole = text.slice(start, end);
    const comment = whole.indexOf("#");
    const content = (comment < 0 ? whole : whole.slice(0, comment)).trim();
    if (content) visit(content, line);
    start = end + 1;
    if (start < pause) continue;
    pause = start + PAUSE_CHARACTERS;
    yield start / text.length;
  }
}

/**
 * Counts first, so that the limits are checked before anything is allocated and no array has to grow.
 * @param width How many plain numbers open each line.
 */
export function* readRows(text: string, shape: Shape, width = 1, firstLine = 1): Reading<Rows> {
  let rows = 0;
  let pairs = 0;
  let hasZero = false;
  const count = (content: string) => {
    rows++;
    pairs += occurrences(content, ":");
    hasZero ||= INDEX_ZERO.test(content);
  };
  yield* stage(eachLine(text, firstLine, count), 0, 0.1);
  checkLimit("storedValues", Math.max(pairs, rows * width));

  const leading = new Float64Array(rows * width);
  const offsets = new Int32Array(rows + 1);
  const indices = new Int32Array(pairs);
  const values = new Float64Array(pairs);
  const indexBase = shape.indexBase ?? (hasZero ? 0 : 1);
  let [row, stored, columns, dropped] = [0, 0, shape.columns ?? 0, 0];

  const read = (content: string, line: number) => {
    const words = content.split(/\s+/);
    for (let k = 0; k < width; k++) leading[row * width + k] = readLeading(words[k], line, width);
    for (const [index, value] of readPairs(words.slice(width), line)) {
      const column = index - indexBase;
      if (column < 0) {
        refuseFile(`Line ${line} has index 0, but indices start at 1. Set indexBase to 0, for the training file too.`);
      }
      if (column >= columns && shape.columns === undefined) {
        columns = column + 1;
        checkLimit("columns", columns, `See line ${line}.`);
      }
      if (value === 0) continue;
      if (column >= columns) dropped++;
      else {
        indices[stored] = column;
        values[stored++] = value;
      }
    }
    offsets[++row] = stored;
  };
  yield* stage(eachLine(text, firstLine, read), 0.1, 1);

  const X = { rows, columns, offsets, indices: indices.subarray(0, stored), values: values.subarray(0, stored) };
  return { X, leading, indexBase, dropped };
}

function readLeading(word: string | undefined, line: number, width: number): number {
  const value = plainNumber(word ?? "");
  if (!Number.isNaN(value)) return value;
  const advice = word?.includes(",") ? " A row has one label, with a decimal point; for CSV, use readCsv." : "";
  refuseFile(`Line ${line} must start with ${counted(width, "number")}, but it has ${show(word ?? "")}.${advice}`);
}

/** In order of index. A query's number, `qid:3`, is no feature. */
function readPairs(words: string[], line: number): [index: number, value: number][] {
  const pairs: [number, number][] = [];
  let ordered = true;
  for (const word of words) {
    if (word.startsWith("qid:")) continue;
    const colon = word.indexOf(":");
    const index = colon > 0 ? plainNumber(word.slice(0, colon)) : -1;
    const value = plainNumber(word.slice(colon + 1));
    if (!Number.isInteger(index) || index < 0 || Number.isNaN(value)) {
      refuseFile(`Line ${line} has ${show(word)} in place of index:value, such as 3:0.5.`);
    }
    ordered &&= pairs.length === 0 || index > pairs[pairs.length - 1][0];
    pairs.push([index, value]);
  }
  if (ordered) return pairs;
  const repeated = pairs.sort((a, b) => a[0] - b[0]).find(([index], i) => index === pairs[i + 1]?.[0]);
  return repeated ? refuseFile(`Line ${line} has index ${repeated[0]} twice.`) : pairs;
}
