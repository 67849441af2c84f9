import { show } from "../../../errors.js";
import { checkLimit } from "../../../limits.js";
import type { Warning } from "../../../types.js";
import { counted } from "../../source.js";
import type { Column, CsvOptions } from "../types.js";
import type { GapTest } from "./cells.js";
import type { Convention, Plan } from "./conventions.js";
import { readNumber } from "./numbers.js";
import { cite, type Example } from "./profile.js";
import { mergeCategories } from "./spellings.js";

/** Turns the cells of one column into its values, in the second pass. */
export interface Builder {
  /** NaN for a gap. */
  value(cell: string, line: number): number;
  finish(values: Float64Array): Pick<Column, "categories" | "problem" | "unit" | "spellings">;
}

export interface Building extends Pick<CsvOptions, "lenient" | "mergeSpellings"> {
  readonly isGap: GapTest;
  /** For how many different numbers a column keeps the file's spelling. */
  readonly mostSpellings: number;
  readonly lines: Int32Array;
  readonly notes: Warning[];
}

export function quantityBuilder(
  { name, type, known }: Plan,
  { read, unit, problem }: Convention,
  { isGap, lenient, mostSpellings, notes }: Building,
): Builder {
  let spellings: Map<number, string> | null = new Map();
  let firstTypo: Example | undefined;
  let typos = 0;
  return {
    value(cell, line) {
      if (isGap(cell)) return Number.NaN;
      const value = read(cell);
      if (Number.isNaN(value)) {
        firstTypo ??= { cell, line };
        typos++;
      } else if (spellings?.has(value) === false) {
        spellings = spellings.size < mostSpellings ? spellings.set(value, cell) : null;
      }
      return value;
    },
    finish() {
      if (unit === "%") notes.push({ code: "percentages", message: `In ${show(name)}, 50% is read as 0.5.` });
      if (firstTypo) {
        const found = `${cite(firstTypo, name)}, which is not a ${type}${unit && ` in ${unit}`} like the others.`;
        const remedy = unit && readNumber(firstTypo.cell) ? "Give the column one unit" : "Mend the cell";
        const skip = "set lenient to read it as a gap";
        const ways = known ? `or ${skip}` : `${skip}, or set types to make the column text`;
        if (lenient) notes.push({ code: "typos", message: `${found} Read ${counted(typos, "such cell")} as missing.` });
        else problem ??= `${found} ${remedy}, ${ways}.`;
      }
      return { categories: [], unit, spellings, problem };
    },
  };
}

/** One map of a million names would stop the page each time it grew, so after this many each has its share. */
const ONE_MAP = 1 << 14;

export function textBuilder(name: string, { isGap, mergeSpellings, lines, notes }: Building): Builder {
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
    finish: (values) => ({
      unit: "",
      spellings: null,
      ...mergeCategories({ name, values, categories: texts }, lines, mergeSpellings, notes),
    }),
  };
}
