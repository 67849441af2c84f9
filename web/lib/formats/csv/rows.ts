import Papa from "papaparse";
import { checkLimit, limits } from "../../limits.js";
import { occurrences, refuseFile } from "../source.js";

/** A row of the file, as trimmed text. */
export interface TextRow {
  readonly cells: string[];
  readonly line: number;
}

export interface Batch {
  readonly records: TextRow[];
  /** The share of the text that has been read. */
  readonly fraction: number;
}

const BATCH_CHARACTERS = 1 << 15;

/** The rows that hold anything, a few milliseconds' worth at a time. */
export function* batches(text: string, delimiter: string): Generator<Batch> {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  const tidy = tidier(delimiter);
  let line = 1;
  for (let start = 0, size = BATCH_CHARACTERS; start < text.length; ) {
    const end = text.indexOf("\n", start + size) + 1 || text.length;
    const piece = tidy(text.slice(start, end));
    if (piece.length > limits.csvColumns) {
      checkLimit("csvColumns", Math.ceil(occurrences(piece, delimiter) / occurrences(piece, "\n")));
    }
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(piece, 0, true);
    const quoted = piece.includes('"');
    const records: TextRow[] = [];
    for (const row of data.slice(0, errors[0]?.row)) {
      const cells = (delimiter === " " ? row.filter(Boolean) : row).map((cell) => cell.trim());
      if (cells.some(Boolean)) records.push({ cells, line });
      line += quoted ? row.reduce((lines, cell) => lines + occurrences(cell, "\n"), 1) : 1;
    }
    yield { records, fraction: end / text.length };

    // A quoted cell may run past the end of the piece: its row is read again with the next one.
    const linesLeft = occurrences(piece.slice(meta.cursor), "\n");
    if (errors.length > 0 || (linesLeft > 0 && end === text.length)) {
      refuseFile(`Line ${line} opens a quote that is not closed at the end of a cell. Write a quote in a cell as "".`);
    }
    size = data.length === 0 ? (end - start) * 2 : BATCH_CHARACTERS;
    start = data.length === 0 ? start : linesBefore(text, end, linesLeft);
  }
}

function linesBefore(text: string, lineStart: number, count: number): number {
  let at = lineStart;
  for (let i = 0; i < count; i++) at = text.lastIndexOf("\n", at - 2) + 1;
  return at;
}

/** Papa Parse takes a quote for text when a space comes before it, as in `1, "a, b"`. */
function tidier(delimiter: string): (piece: string) => string {
  if (delimiter === " ") return (piece) => piece.replace(/\t|\r(?=\r?\n)/g, " ");
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const spaceBeforeQuote = new RegExp(`(${mark}) +(?="(?!"[^${mark}\\r\\n]))`, "g");
  return (piece) => (piece.includes(' "') ? piece.replace(spaceBeforeQuote, "$1") : piece);
}
