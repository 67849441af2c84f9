import { show } from "../../errors.js";
import { checkLimit, limits } from "../../limits.js";
import type { Warning } from "../../types.js";
import type { Reading } from "../reading.js";
import { counted, occurrences, refuseFile } from "../source.js";
import { type GapTest, isQuantity } from "./cells.js";
import { isDecoration } from "./delimiter.js";
import type { Layout } from "./layout.js";
import { readNumber } from "./numbers.js";
import { Profile } from "./profile.js";
import { batches, type TextRow } from "./rows.js";

/** What the first pass finds: which rows are data, and what kind of cells each column holds. */
export interface Survey {
  readonly lines: Int32Array;
  readonly profiles: Profile[];
}

/** Totals and footnotes are looked for among this many last rows. */
const FOOTER_ROWS = 12;
const TOTAL =
  /^(?:(?:grand |sub)?totals?|sum|mean|average|summe|gesamt\w*|mittelwert|tota(?:le|al|ux)|moyenne|suma|итого|合計|合计):?$/i;

export function* survey(
  text: string,
  layout: Layout,
  isGap: GapTest,
  lenient: boolean,
  notes: Warning[],
): Reading<Survey> {
  const width = layout.names.length;
  checkSize(text, layout);
  const profiles = layout.names.map(() => new Profile(isGap));
  const lines: number[] = [];
  const skipped: TextRow[] = [];
  let totalIsCategory = false;

  const add = (row: TextRow) => {
    const { cells, line } = row;
    if (layout.header?.every((name, i) => name === cells[i] && !isQuantity(name))) return void skipped.push(row);
    if (!fits(cells, layout)) {
      if (lenient) return void skipped.push(row);
      refuseFile(
        `Line ${line} has ${counted(cells.length, "cell")} where the table has ${counted(width, "column")}. ` +
          "Mend the line, set delimiter if the cells are split wrongly, or set lenient to skip such rows.",
      );
    }
    lines.push(line);
    checkLimit("storedValues", lines.length * width);
    totalIsCategory ||= TOTAL.test(cells[0]);
    for (let i = 0; i < width; i++) profiles[i].add(cells[i] ?? "", line);
  };

  let held: TextRow[] = [];
  for (const { records, fraction } of batches(text, layout.delimiter)) {
    held = held.concat(records.filter((row) => row.line >= layout.firstLine && !isDecoration(row)));
    for (const row of held.splice(0, held.length - FOOTER_ROWS)) add(row);
    yield fraction;
  }

  while (held.length > 1 && isFootnote(held[held.length - 1], profiles, held[0])) skipped.push(held.pop() as TextRow);
  const summaries = held.findLastIndex((row) => !TOTAL.test(row.cells.find(Boolean) ?? "")) + 1;
  for (const [i, row] of held.entries()) {
    const labelled = i >= summaries && summaries > 0 && !totalIsCategory;
    if (labelled || (i === summaries - 1 && lines.length >= 5 && holdsSums(row, profiles))) skipped.push(row);
    else add(row);
  }

  if (skipped.length > 0) {
    const { cells, line } = skipped.reduce((a, b) => (b.line < a.line ? b : a));
    const first = show(cells.filter(Boolean).join(" "));
    const message = `Skipped ${counted(skipped.length, "row")} that did not look like data, from line ${line}: ${first}.`;
    notes.push({ code: "rows-skipped", message });
  }
  if (lines.length === 0) refuseFile("The file has no rows of data.");
  return { lines: Int32Array.from(lines), profiles };
}

/** Refuses a table that is too large before it is parsed. Blank lines raise one count and quoted delimiters the other. */
function checkSize(text: string, { names, delimiter }: Layout): void {
  if (text.length <= limits.storedValues) return;
  const lines = occurrences(text, "\n");
  const byLines = (lines - 1) * names.length;
  if (byLines > limits.storedValues)
    checkLimit("storedValues", Math.min(byLines, occurrences(text, delimiter) + lines));
}

/** A row may have further empty cells, or lack those under a header's empty end. */
function fits(cells: string[], { names, header }: Layout): boolean {
  if (cells.length >= names.length) return cells.length === names.length || !cells.slice(names.length).some(Boolean);
  return header !== null && !header.slice(cells.length).some(Boolean);
}

/** A remark alone on its line, such as "Source: …", under a table that has more columns. */
function isFootnote({ cells }: TextRow, profiles: Profile[], dataRow: TextRow): boolean {
  if (profiles.length < 2 || !cells[0] || isQuantity(cells[0]) || cells.slice(1).some(Boolean)) return false;
  return cells.length === 1 || isQuantity(dataRow.cells[0]) || /[\s:]/.test(cells[0]);
}

/** Whether every number of the row is the sum of its column, to the rounding that a spreadsheet shows. */
function holdsSums({ cells }: TextRow, profiles: Profile[]): boolean {
  const matches = profiles.flatMap(({ sums }, i) => {
    const number = readNumber(cells[i] ?? "");
    if (!number || sums["."] === 0) return [];
    return [([".", ","] as const).some((mark) => Math.abs(number[mark] - sums[mark]) < 1e-3 * Math.abs(sums[mark]))];
  });
  return matches.length >= 2 && !matches.includes(false);
}
