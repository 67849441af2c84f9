import { show } from "../../../errors.js";
import { limits } from "../../../limits.js";
import type { Warning } from "../../../types.js";
import type { ColumnType, DateOrder, DecimalMark, Dialect, SchemaColumn } from "../types.js";
import { fitsUnit, sameUnit } from "./numbers.js";
import type { Profile, Votes } from "./profile.js";
import { TELLING_ROWS } from "./suitability.js";

/** How one column is to be read. */
export interface Conventions {
  readonly type: ColumnType;
  readonly decimal: DecimalMark;
  readonly dateOrder: DateOrder;
  readonly unit: string;
  /** Whether a schema has settled the type. */
  readonly fixed: boolean;
  /** Set when the column has two readings and nothing chooses between them. */
  readonly problem: string | null;
}

/** A few words among many numbers are typos. More than that, and the column is text such as ticket numbers. */
export function guessType({ numbers, dates, words, zeroPadded, overlong }: Profile): ColumnType {
  const quantities = Math.max(numbers.total, dates.total);
  const others = numbers.total + dates.total + words - quantities;
  if (others > 0 && (others >= quantities / 2 || others > Math.max(2, quantities / 20))) return "text";
  if (dates.total > numbers.total) return "date";
  // Rounding would merge labels, but does a measurement, such as a time in nanoseconds, no harm.
  const mostLabels = Math.max(TELLING_ROWS, Math.min(limits.classes, numbers.total / 2));
  const areLabels = overlong.size > 0 && overlong.size <= mostLabels && numbers.lead === 0;
  return zeroPadded || areLabels ? "text" : "number";
}

export const DECIMALS = [".", ","] as const;
export const DATE_ORDERS = ["day-first", "month-first"] as const;

const leader = <Way>(lead: number, ways: readonly Way[]): Way | null => (lead === 0 ? null : ways[lead > 0 ? 0 : 1]);

/** The way of a whole file. One whose columns clearly disagree has none, and cannot settle an ambiguous column. */
export function consensus<Way>(columns: Votes[], ways: readonly Way[]): Way | null {
  const sum = columns.reduce((sum, { lead }) => sum + lead, 0);
  return columns.some(({ lead, ambiguous }) => -Math.sign(sum) * lead > ambiguous) ? null : leader(sum, ways);
}

/** That of most cells. A currency's sign may stand on only a few. */
function unitOf({ units }: Profile, known: SchemaColumn | undefined): string {
  const ranked = [...units].sort((a, b) => b[1] - a[1]).map(([unit]) => unit);
  const unit = ranked[0] || (ranked.find((other) => other && sameUnit(other, "")) ?? "");
  const expected = known?.type === "number" ? known.unit : undefined;
  return fitsUnit(unit, expected) ? unit : (expected as string);
}

export function settle(
  { name, type, profile, known }: { name: string; type: ColumnType; profile: Profile; known?: SchemaColumn },
  file: Dialect,
  given: { readonly decimal?: DecimalMark; readonly dateOrder?: DateOrder },
  notes: Warning[],
): Conventions {
  // A column follows the file, unless its own cells clearly say otherwise.
  const { lead, ambiguous } = profile.numbers;
  const decimal = given.decimal ?? (Math.abs(lead) > ambiguous ? null : file.decimal) ?? leader(lead, DECIMALS);
  const dateOrder = given.dateOrder ?? leader(profile.dates.lead, DATE_ORDERS) ?? file.dateOrder;
  const unit = type === "number" ? unitOf(profile, known) : "";
  const settled = {
    type,
    unit,
    fixed: known !== undefined,
    decimal: decimal ?? ".",
    dateOrder: dateOrder ?? "day-first",
    problem: null,
  };
  const open = type === "date" ? !dateOrder && profile.dates.example : !decimal && profile.numbers.example;
  if (type === "text" || !open) return settled;

  const where = `Line ${open.line} has ${show(open.cell)} in ${show(name)}`;
  if (type === "date") {
    return { ...settled, problem: `${where}, which has two readings. Set dateOrder to "day-first" or "month-first".` };
  }
  // Where decimal commas are the custom, spreadsheets separate cells with semicolons.
  const hasComma = open.cell.includes(",");
  if (file.delimiter === ";" || (hasComma && file.delimiter !== ",")) {
    return { ...settled, problem: `${where}, which may be a fraction or thousands. Set decimal to "." or ",".` };
  }
  if (hasComma || file.delimiter !== ",") {
    const message = `${where}, which was read with "." as the decimal mark. Set decimal to "," if that is wrong.`;
    notes.push({ code: "decimal-assumed", message });
  }
  return settled;
}
