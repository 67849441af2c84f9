import { show } from "../../errors.js";
import { checkLimit } from "../../limits.js";
import type { Warning } from "../../types.js";
import { counted } from "../source.js";
import { type GapTest, letterName } from "./cells.js";
import { guessDelimiter, takeSample } from "./delimiter.js";
import { findStart } from "./header.js";
import type { TableOptions } from "./types.js";

export interface Layout {
  readonly delimiter: string;
  /** Distinct, and never empty. */
  readonly names: string[];
  /** The header as it is written, with a cell for each column; null without one. */
  readonly header: string[] | null;
  readonly firstLine: number;
}

export function findLayout(text: string, options: TableOptions, isGap: GapTest, notes: Warning[]): Layout {
  const delimiter = options.delimiter ?? /^"?sep=(.)"?\r?\n/i.exec(text)?.[1];
  const skipLines = options.skipLines ?? 0;
  const sample = delimiter === undefined ? guessDelimiter(text, skipLines) : takeSample(text, delimiter, skipLines);
  checkLimit("csvColumns", sample.width);
  const start = findStart(sample, isGap, options.header);

  const skipped = sample.records.filter((row) => row.line < start.firstLine && row !== start.header);
  if (skipped.length > 0) {
    const first = show(skipped[0].cells.filter(Boolean).join(" "));
    const message = `Skipped ${counted(skipped.length, "line")} above the data, from line ${skipped[0].line}: ${first}.`;
    notes.push({ code: "lines-skipped", message });
  }
  if (!start.header && options.header === undefined) {
    notes.push({ code: "no-header", message: "The first row looks like data, so the columns are named by letter." });
  }

  let header = start.header?.cells ?? null;
  if (header && header.length === sample.width - 1) {
    // R names no column of row names. Other programs end each row of data with a delimiter.
    const endsEmpty = sample.records.every(({ cells }) => !cells[sample.width - 1]);
    header = endsEmpty ? [...header, ""] : ["", ...header];
  }
  const names = distinctNames(header ?? new Array<string>(sample.width).fill(""), notes);
  return { delimiter: sample.delimiter, names, header, firstLine: Math.max(start.firstLine, skipLines + 1) };
}

function distinctNames(header: string[], notes: Warning[]): string[] {
  const written = header.map((cell, i) => cell.normalize().replace(/\s+/g, " ") || letterName(i));
  const taken = new Set(written);
  const uses = new Map<string, number>();
  const renamed: string[] = [];
  const names = written.map((name) => {
    let use = (uses.get(name) ?? 0) + 1;
    while (use > 1 && taken.has(`${name} (${use})`)) use++;
    uses.set(name, use);
    if (use > 1) renamed.push(`${name} (${use})`);
    return use > 1 ? `${name} (${use})` : name;
  });
  if (renamed.length > 0) {
    const message = `Numbered ${counted(renamed.length, "repeated column name")}, such as ${show(renamed[0])}.`;
    notes.push({ code: "names-repeated", message });
  }
  return names;
}
