import { show } from "../../errors.js";
import type { Profile } from "./profile.js";
import type { Column } from "./types.js";

type Values = Pick<Column, "type" | "values" | "categories" | "gaps">;

const MOST_CATEGORIES = 50;
/** With fewer rows, distinct or rising values prove nothing. */
const TELLING_ROWS = 8;
const ID_NAME = /(?:^|[\s_.-])(?:id|uuid)$|^id[\s_.-]|^(?:#|no\.?|nr\.?|index|row|row.?names?|unnamed: 0)$/i;
const CAMEL_CASE_ID = /[a-z]I[dD]$/;

/**
 * Why a column makes a poor feature, or null. Identifiers matter most: in a file that is sorted by class, a row number
 * predicts the class perfectly and teaches nothing.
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
  if (isIdentifier(column, heading, first)) return "it looks like an identifier";
  if (gaps > filled) return "it is mostly empty";
  if (type !== "text") return null;
  if (categories.length === 1 && filled >= TELLING_ROWS) return "it has only one value";
  if (categories.length <= MOST_CATEGORIES && (filled < TELLING_ROWS || categories.length <= filled / 2)) return null;
  if (profile.firstWord && profile.numbers.total > profile.words) {
    return `it mixes numbers with text, such as ${show(profile.firstWord.cell)} on line ${profile.firstWord.line}`;
  }
  return `it has ${categories.length.toLocaleString("en")} different texts`;
}

function isIdentifier({ type, values, categories }: Values, heading: string | null, first: boolean): boolean {
  const whole = values.every((value) => Number.isInteger(value) || Number.isNaN(value));
  if (type === "date" || !whole) return false;
  if (heading !== null && (ID_NAME.test(heading) || CAMEL_CASE_ID.test(heading))) return true;
  // The row names of R and the index of pandas.
  if (first && heading === "") return type === "number" || categories.length === values.length;
  if (type === "text" || values.length < TELLING_ROWS) return false;
  return countsRows(values) || (first && heading === null && holdsSerialNumbers(values));
}

/** 1, 2, 3 and so on, perhaps starting again for each group. Years rise alike, but from a higher start. */
function countsRows(values: Float64Array): boolean {
  const steps = values.reduce((count, value, i) => count + Number(value === values[i - 1] + 1), 0);
  return steps >= 0.85 * values.length && values.some((value) => value === 1 || value === 2);
}

function holdsSerialNumbers(values: Float64Array): boolean {
  const sample = values.subarray(0, 1000);
  return !sample.some((value) => value < 1000) && new Set(sample).size >= 0.85 * sample.length;
}
