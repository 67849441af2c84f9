import { show } from "../../errors.js";
import type { Warning } from "../../types.js";
import type { Profile, Votes } from "./profile.js";
import type { ColumnType, DateOrder, DecimalMark, Dialect } from "./types.js";

/** How one column is to be read. */
export interface Conventions {
  readonly type: ColumnType;
  readonly decimal: DecimalMark;
  readonly dateOrder: DateOrder;
  /** Set when the column has two readings and nothing chooses between them. */
  readonly problem: string | null;
}

/** A few words among many numbers are typos. More than that, and the column is text such as ticket numbers. */
export function guessType({ numbers, dates, words, zeroPadded }: Profile): ColumnType {
  const quantities = Math.max(numbers.total, dates.total);
  const others = numbers.total + dates.total + words - quantities;
  if (others > 0 && (others >= quantities / 2 || others > Math.max(2, quantities / 20))) return "text";
  if (dates.total > numbers.total) return "date";
  return zeroPadded > 0 ? "text" : "number";
}

/** The way that most of the telling cells take, if there is one. */
function majority<Way extends string>(columns: Votes<Way>[]): Way | null {
  if (columns.length === 0) return null;
  const [first, second] = columns[0].ways;
  const lead = columns.reduce((sum, { only }) => sum + only[first] - only[second], 0);
  return lead === 0 ? null : lead > 0 ? first : second;
}

/** A column follows the file, unless its own cells clearly say otherwise. */
function wayOf<Way extends string>(votes: Votes<Way>, ofFile: Way | null): Way | null {
  const own = majority([votes]);
  if (own === null || ofFile === null) return own ?? ofFile;
  return votes.only[own] > votes.only[ofFile] + votes.ambiguous ? own : ofFile;
}

/** The way of a whole file. One whose columns clearly disagree has none, and cannot settle an ambiguous column. */
export function consensus<Way extends string>(columns: Votes<Way>[]): Way | null {
  const way = majority(columns);
  return columns.every((votes) => wayOf(votes, way) === way) ? way : null;
}

export function settle(
  { name, type, profile }: { name: string; type: ColumnType; profile: Profile },
  file: Dialect,
  given: { readonly decimal?: DecimalMark; readonly dateOrder?: DateOrder },
  notes: Warning[],
): Conventions {
  const decimal = given.decimal ?? wayOf(profile.numbers, file.decimal);
  const dateOrder = given.dateOrder ?? majority([profile.dates]) ?? file.dateOrder;
  const settled = { type, decimal: decimal ?? ".", dateOrder: dateOrder ?? "day-first", problem: null };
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
