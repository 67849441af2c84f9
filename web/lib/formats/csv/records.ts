// Records, such as the fields of a form, are a second file that needs no parsing.
import { refuseData } from "../../data/numbers.js";
import { show } from "../../errors.js";
import { isObject } from "../../options.js";
import { suggest } from "../../suggest.js";
import type { Warning } from "../../types.js";
import { gapTest, nameFinder } from "./columns/cells.js";
import { dayOf, readDate } from "./columns/dates.js";
import { fitsUnit, readNumber } from "./columns/numbers.js";
import { type Cells, featureWriter } from "./features.js";
import type { CsvData, CsvSchema, Dialect, SchemaColumn } from "./types.js";

/** A row by column name, such as `{ island: "Dream", mass: 3750 }`. Text is read as a file's cell would be. */
export type DataRecord = Readonly<Record<string, string | number | boolean | Date | null | undefined>>;

/**
 * A row of `X` for each record. A file may lose a row to a gap, but here that would put the predictions out of step,
 * so a gap is an error unless the schema fills it.
 */
export function encodeRecords(records: readonly unknown[], schema: CsvSchema): Pick<CsvData, "X" | "notes"> {
  const rows = records.length;
  const fields = Array.from(records, (record, row) => fieldsOf(record, row, schema));
  const fieldsAt = (k: number) => fields.map((each) => each[k]);
  const columns = schema.features.map((feature, k) => readColumn(fieldsAt(k), feature, schema));
  const notes: Warning[] = [];
  const { X, write } = featureWriter(schema, columns, rows, notes);
  for (let row = 0; row < rows; row++) write(row, row);
  return { X, notes };
}

/** In the order of the features. An absent field is a gap, unless the record may have it under another name. */
function fieldsOf(record: unknown, row: number, { features, target }: CsvSchema): unknown[] {
  if (!isObject(record)) refuseData(`Record ${row} must be an object, but it is ${show(record)}.`);
  if (features.every(({ name }) => Object.hasOwn(record, name))) return features.map(({ name }) => record[name]);
  const keys = Object.keys(record);
  const find = nameFinder(keys);
  const places = features.map(({ name }) => find(name));
  const absent = features[places.indexOf(-1)];
  const spare = keys.filter((_, i) => !places.includes(i) && i !== (target && find(target.name)));
  if (absent && (spare.length > 0 || places.every((place) => place < 0))) {
    const advice = spare.length > 0 ? `${suggest(absent.name, spare)} ` : "";
    refuseData(`Record ${row} has no field ${show(absent.name)}, which the schema needs. ${advice}A gap is null.`);
  }
  return places.map((place) => (place < 0 ? null : record[keys[place]]));
}

function readColumn(fields: unknown[], feature: SchemaColumn, { dialect, gaps }: CsvSchema): Cells {
  const isGap = gapTest(dialect.missing);
  const categories = new Map<string, number>();
  const values = Float64Array.from(fields, (field, row) => {
    const refuse = (why: string) => refuseData(`Record ${row} has ${show(field)} in ${show(feature.name)}, ${why}.`);
    const cell = String(field ?? "").trim();
    const gap = Number.isNaN(field) ? "gap" : isGap(cell);
    if (typeof field === "object" && field !== null) {
      const day = field instanceof Date && feature.type === "date" ? dayOf(field.getTime()) : Number.NaN;
      return Number.isNaN(day) ? refuse(`which is no ${feature.type}`) : day;
    }
    if (gap === "gap" || (gap && feature.type !== "text")) {
      return gaps === "fill" ? Number.NaN : refuse('which is a gap. Give a value, or use a schema with gaps: "fill"');
    }
    if (feature.type === "text") {
      if (!categories.has(cell)) categories.set(cell, categories.size);
      return categories.get(cell) as number;
    }
    if (feature.type === "number" && Number.isFinite(field)) return field as number;
    const [value, other = value] = readings(cell, feature.type, feature.unit, dialect);
    if (value === undefined) refuse(`which is not a ${feature.type} like those that the schema was made from`);
    return value === other ? value : refuse("which has two readings");
  });
  return { values, categories: [...categories.keys()] };
}

/** What a cell may mean. Where it has two meanings, the first file's way of writing settles which. */
function readings(cell: string, type: string, unit: string | undefined, { decimal, dateOrder }: Dialect): number[] {
  const { unit: written = "", ...numbers } = readNumber(cell) ?? {};
  const ways: Record<string, number> =
    type === "date" ? (readDate(cell) ?? {}) : fitsUnit(written, unit) ? numbers : {};
  const usual = type === "date" ? dateOrder : (decimal ?? (cell.includes(",") ? null : "."));
  return usual && Number.isFinite(ways[usual]) ? [ways[usual]] : Object.values(ways).filter(Number.isFinite);
}
