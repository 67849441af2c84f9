import { show } from "../../../errors.js";
import { checkLimit } from "../../../limits.js";
import type { Warning } from "../../../types.js";
import { counted } from "../../source.js";
import type { Column } from "../types.js";
import type { GapTest } from "./cells.js";
import type { Conventions } from "./conventions.js";
import { readDate } from "./dates.js";
import { readNumber, sameUnit } from "./numbers.js";
import { mergeCategories } from "./spellings.js";

/** Turns the cells of one column into its values, in the second pass. */
export interface Builder {
  /** NaN for a gap. */
  value(cell: string, line: number): number;
  finish(
    values: Float64Array,
    lines: Int32Array,
    notes: Warning[],
  ): Pick<Column, "categories" | "problem" | "unit" | "spellings">;
}

export interface BuilderOptions {
  readonly isGap: GapTest;
  readonly lenient: boolean;
  readonly mergeSpellings: boolean | undefined;
  /** For how many different numbers a column keeps the file's spelling. */
  readonly mostSpellings: number;
}

export function quantityBuilder(name: string, conventions: Conventions, options: BuilderOptions): Builder {
  const { type, decimal, dateOrder, unit } = conventions;
  let spellings: Map<number, string> | null = new Map();
  let [typos, found, remedy] = [0, "", ""];

  const read = (cell: string) => {
    if (type === "date") return readDate(cell)?.[dateOrder] ?? Number.NaN;
    const number = readNumber(cell);
    return number && (number[decimal] === 0 || sameUnit(number.unit, unit)) ? number[decimal] : Number.NaN;
  };

  return {
    value(cell, line) {
      const value = options.isGap(cell) ? null : read(cell);
      if (value === null) return Number.NaN;
      if (!Number.isNaN(value)) {
        if (spellings?.has(value) === false)
          spellings = spellings.size < options.mostSpellings ? spellings.set(value, cell) : null;
      } else if (typos++ === 0) {
        found = `Line ${line} has ${show(cell)} in ${show(name)}, which is not a ${type}${unit && ` in ${unit}`} like the others`;
        remedy = unit && readNumber(cell) ? "Give the column one unit" : "Mend the cell";
      }
      return value;
    },
    finish(_values, _lines, notes) {
      if (unit === "%") notes.push({ code: "percentages", message: `In ${show(name)}, 50% is read as 0.5.` });
      if (typos > 0 && options.lenient) {
        notes.push({ code: "typos", message: `${found}. Read ${counted(typos, "such cell")} as missing.` });
      }
      const ways = conventions.fixed
        ? "or set lenient to read it as a gap"
        : "set lenient to read it as a gap, or set types to make the column text";
      const problem = typos > 0 && !options.lenient ? `${found}. ${remedy}, ${ways}.` : null;
      return { categories: [], unit, spellings, problem: conventions.problem ?? problem };
    },
  };
}

/** One map of a million names would stop the page each time it grew, so after this many each has its share. */
const ONE_MAP = 1 << 14;

export function textBuilder(name: string, { isGap, mergeSpellings }: BuilderOptions): Builder {
  const texts: string[] = [];
  const early = new Map<string, number>();
  const shares: Map<string, number>[] = [];
  const mapFor = (cell: string) => {
    if (early.size < ONE_MAP || early.has(cell)) return early;
    let hash = 0;
    for (let i = 0; i < cell.length; i++) hash = (hash * 31 + cell.charCodeAt(i)) & 255;
    shares[hash] ??= new Map();
    return shares[hash];
  };
  return {
    value(cell) {
      const places = mapFor(cell);
      const place = places.get(cell);
      if (place !== undefined) return place;
      if (isGap(cell) === "gap") return Number.NaN;
      places.set(cell, texts.length);
      checkLimit("columns", texts.push(cell), "Each distinct text in a column counts as one.");
      return texts.length - 1;
    },
    finish: (values, lines, notes) => ({
      unit: "",
      spellings: null,
      ...mergeCategories({ name, values, categories: texts }, lines, mergeSpellings, notes),
    }),
  };
}
