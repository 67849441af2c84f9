import { show } from "../../../errors.js";
import type { Column } from "../types.js";
import type { Profile } from "./profile.js";

type Values = Pick<Column, "type" | "values" | "categories" | "gaps">;

const MOST_CATEGORIES = 50;
/** With fewer rows, distinct or rising values prove nothing. */
export const TELLING_ROWS = 8;
/** With more, they prove no more. */
const TELLING_VALUES = 10_000;
const ID_NAME = /(?:^|[\s_.-])(?:id|uuid)$|^id[\s_.-]|^(?:row.?names?|unnamed: 0)$/i;
const CAMEL_CASE_ID = /[a-z]I[dD]$/;
const ROW_NUMBER_NAME = /^(?:#|no\.?|nr\.?|index|row)$/i;

/**
 * Why a column is no feature, or null. An identifier is known by its heading, since a dose may count up as it does.
 * @param heading The column's cell in the header; null without a header.
 */
export function reasonToLeaveOut(
  column: Values,
  profile: Profile,
  heading: string | null,
  first: boolean,
): string | null {
  const { type, values, categories, gaps } = column;
  const filled = values.length - gaps;
  if (filled === 0) return "it is empty";
  if (heading !== null && isIdentifier(column, heading, first)) return "it looks like an identifier";
  if (gaps > filled) return "it is mostly empty";
  if (type !== "text" || filled < TELLING_ROWS) return null;
  if (categories.length === 1) return "it has only one value";
  const { firstWord, numbers, words } = profile;
  const mixed = firstWord && numbers.total > words / 3;
  if (categories.length <= Math.min(MOST_CATEGORIES, filled * (mixed ? 0.5 : 0.9))) return null;
  if (mixed) return `it mixes numbers with text, such as ${show(firstWord.cell)} on line ${firstWord.line}`;
  return `it has ${categories.length.toLocaleString("en")} different texts`;
}

function isIdentifier({ type, values, categories }: Values, heading: string, first: boolean): boolean {
  const some = values.subarray(0, TELLING_VALUES);
  if (type === "date" || some.some((value) => value % 1)) return false;
  if (ID_NAME.test(heading) || CAMEL_CASE_ID.test(heading)) return true;
  // The row names of R and the index of pandas.
  if (first && heading === "")
    return type === "text" ? categories.length === values.length : new Set(some).size >= some.length / 3;
  return ROW_NUMBER_NAME.test(heading) && some.every((value, i) => i === 0 || value > some[i - 1]);
}

/** Worth a warning: in a file that is sorted by class, a row number predicts the class and teaches nothing. */
export function mayBeIdentifier({ type, values }: Values, heading: string | null, first: boolean): boolean {
  const some = values.subarray(0, TELLING_VALUES);
  if (type !== "number" || some.length < TELLING_ROWS) return false;
  const countsRows = (some[0] === 0 || some[0] === 1) && some.every((value, i) => value === some[0] + i);
  return countsRows || (first && heading === null && some.every((value) => Number.isInteger(value) && value >= 1000));
}
