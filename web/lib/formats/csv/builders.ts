import { show } from "../../errors.js";
import { checkLimit } from "../../limits.js";
import type { Warning } from "../../types.js";
import { counted } from "../source.js";
import { categoryKey, type GapTest } from "./cells.js";
import type { Conventions } from "./conventions.js";
import { readDate } from "./dates.js";
import { readNumber } from "./numbers.js";
import type { Example } from "./profile.js";

/** Turns the cells of one column into its values, in the second pass. */
export interface Builder {
  /** NaN for a gap. */
  value(cell: string, line: number): number;
  finish(values: Float64Array, notes: Warning[]): { categories: string[]; problem: string | null };
}

/** A column with more distinct texts holds names or remarks, and no categories whose spellings could differ. */
const MOST_MERGED = 10_000;

export function quantityBuilder(name: string, conventions: Conventions, isGap: GapTest, lenient: boolean): Builder {
  const { type, decimal, dateOrder } = conventions;
  const units = new Map<string, Example>();
  let typos = 0;
  let firstTypo: Example | null = null;
  const place = ({ line, cell }: Example) => `Line ${line} has ${show(cell)} in ${show(name)}`;

  const read = (cell: string, line: number) => {
    if (type === "date") return readDate(cell)?.[dateOrder] ?? Number.NaN;
    const number = readNumber(cell);
    if (number && number[decimal] !== 0 && !units.has(number.unit)) units.set(number.unit, { cell, line });
    return number?.[decimal] ?? Number.NaN;
  };

  /** "$5" and "5" are alike. "$5" and "€5" are not, nor "5%" and "5". */
  const mixedUnits = () => {
    const [first, second] = [...units].filter(([unit]) => unit !== "" || units.has("%")).map(([, example]) => example);
    return second
      ? `${place(second)}, but line ${first.line} has ${show(first.cell)}. Give the column one unit.`
      : null;
  };

  return {
    value(cell, line) {
      if (isGap(cell)) return Number.NaN;
      const value = read(cell, line);
      if (Number.isNaN(value)) {
        typos++;
        firstTypo ??= { cell, line };
      }
      return value;
    },
    finish(_, notes) {
      let problem = conventions.problem ?? mixedUnits();
      if (units.has("%")) notes.push({ code: "percentages", message: `In ${show(name)}, 50% is read as 0.5.` });
      if (firstTypo) {
        const found = `${place(firstTypo)}, which is not a ${type} like the others`;
        if (lenient)
          notes.push({ code: "typos", message: `${found}. Read ${counted(typos, "such cell")} as missing.` });
        else
          problem ??= `${found}. Mend the cell, set lenient to read it as a gap, or set types to make the column text.`;
      }
      return { categories: [], problem };
    },
  };
}

export function textBuilder(name: string, isGap: GapTest, mergeSpellings: boolean): Builder {
  const positions = new Map<string, number>();
  return {
    value(cell) {
      let position = positions.get(cell);
      if (position === undefined) {
        if (isGap(cell) === "gap") return Number.NaN;
        position = positions.size;
        positions.set(cell, position);
        checkLimit("columns", positions.size, `Each distinct text in ${show(name)} counts as one.`);
      }
      return position;
    },
    finish(values, notes) {
      const spellings = [...positions.keys()];
      if (spellings.length > MOST_MERGED) return { categories: spellings, problem: null };
      const { categories, merged } = merge(values, spellings, categoryKey(mergeSpellings));
      if (merged) {
        const message = `In ${show(name)}, spellings such as ${merged.map(show).join(" and ")} count as one value.`;
        notes.push({ code: "spellings-merged", message });
      }
      return { categories, problem: null };
    },
  };
}

/** Renumbers `values` so that spellings with one key are one category, which takes the commonest of them. */
function merge(values: Float64Array, spellings: string[], keyOf: (text: string) => string) {
  const counts = tally(values, spellings.length);
  const categoryOfKey = new Map<string, number>();
  const categories: string[] = [];
  const most: number[] = [];
  let merged: [string, string] | undefined;
  const renumbered = spellings.map((spelling, i) => {
    const [text, key] = [spelling.normalize(), keyOf(spelling)];
    const category = categoryOfKey.get(key) ?? categories.length;
    categoryOfKey.set(key, category);
    if (category < categories.length && text !== categories[category]) merged ??= [categories[category], text];
    if (counts[i] > (most[category] ?? 0)) [categories[category], most[category]] = [text, counts[i]];
    return category;
  });
  for (let row = 0; row < values.length; row++) if (values[row] >= 0) values[row] = renumbered[values[row]];
  return { categories, merged };
}

/** How often each category of a text column occurs. */
export function tally(values: Float64Array, categories: number): Int32Array {
  const counts = new Int32Array(categories);
  for (const value of values) if (value >= 0) counts[value]++;
  return counts;
}
