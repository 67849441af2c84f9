// What a spreadsheet has under its data: totals, and remarks.
import { isQuantity } from "../columns/cells.js";
import { readNumber } from "../columns/numbers.js";
import type { Profile } from "../columns/profile.js";
import type { TextRow } from "../types.js";

/** Totals and footnotes are looked for among this many last rows. */
export const FOOTER_ROWS = 12;
const SUMMARY =
  /^(?:(?:grand |sub)?totals?|sum|mean|average|summe|gesamt\w*|mittelwert|tota(?:le|al|ux)|moyenne|suma|итого|合計|合计):?$/i;

export const isLabelled = ({ cells }: TextRow): boolean => SUMMARY.test(cells.find(Boolean) ?? "");

/** A remark alone on its line, such as "Source: …", that could not be a row with gaps. */
export function isFootnote({ cells }: TextRow, width: number, dataRow: TextRow): boolean {
  if (width < 2 || !cells[0] || isQuantity(cells[0]) || cells.slice(1).some(Boolean)) return false;
  return cells.length === 1 || isQuantity(dataRow.cells[0]) || cells[0].includes(": ");
}

/**
 * A word such as "Total" may be a class, and a row may equal the sums by chance, so a summary needs two signs of
 * three: the word, the sums, and a cell that no row of data could have.
 */
export function judgeLastRow({ cells }: TextRow, labelled: boolean, profiles: Profile[], rows: number) {
  const sums = profiles.flatMap(({ sums }, i) => {
    const number = readNumber(cells[i] ?? "");
    if (!number || sums["."] === 0) return [];
    return [([".", ","] as const).some((mark) => Math.abs(number[mark] - sums[mark]) < 1e-3 * Math.abs(sums[mark]))];
  });
  const matches = sums.filter(Boolean).length;
  const adds = labelled ? matches > sums.length / 2 : matches === sums.length && matches >= 2 && rows >= 5;
  const isOdd = profiles.some(({ words }, i) => (words === rows ? !cells[i] : words === 0 && SUMMARY.test(cells[i])));
  const signs = [labelled, adds, isOdd].filter(Boolean).length;
  return signs >= 2 ? "summary" : labelled || adds ? "doubtful" : "data";
}
