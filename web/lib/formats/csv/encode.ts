// Applies a schema to a table. The first file and every later one take this same path.
import { show } from "../../errors.js";
import { checkLimit } from "../../limits.js";
import { suggest } from "../../suggest.js";
import type { Warning } from "../../types.js";
import type { Reading } from "../reading.js";
import { counted, refuseFile } from "../source.js";
import { categoryKey, nameFinder } from "./cells.js";
import type { Column, CsvData, CsvSchema, SchemaColumn, Table } from "./types.js";

const widthOf = (feature: SchemaColumn): number => (feature.type === "text" ? feature.categories.length : 1);

export function* encode(table: Table, schema: CsvSchema, notes: Warning[]): Reading<CsvData> {
  const { features, target } = matchColumns(table, schema);
  const rowIndices = keptRows(table, features, target, schema.gaps, notes);
  const rows = rowIndices.length;
  const columns = schema.features.reduce((sum, feature) => sum + widthOf(feature), 0);
  checkLimit("storedValues", rows * columns, "Leave out text columns that have many different values.");

  const values = new Float64Array(rows * columns);
  let first = 0;
  for (const [k, feature] of schema.features.entries()) {
    const cells = features[k].values;
    if (feature.type === "text") {
      const places = placesIn(feature.categories, features[k], table);
      noteUnknown(places, features[k], notes);
      const fill = feature.categories.indexOf(feature.fill);
      for (let i = 0; i < rows; i++) {
        const cell = cells[rowIndices[i]];
        const place = Number.isNaN(cell) ? fill : places[cell];
        if (place >= 0) values[i * columns + first + place] = 1;
      }
    } else {
      for (let i = 0; i < rows; i++) {
        const cell = cells[rowIndices[i]];
        values[i * columns + first] = Number.isNaN(cell) ? feature.fill : cell;
      }
    }
    first += widthOf(feature);
    yield first / columns;
  }

  const featureNames = schema.features.flatMap((feature) =>
    feature.type === "text" ? feature.categories.map((category) => `${feature.name}=${category}`) : feature.name,
  );
  const y = target && schema.target ? labels(target, schema.target, rowIndices, table) : [];
  return { X: { rows, columns, values }, y, featureNames, rowIndices, schema, table, notes };
}

/** A later file may lack the target, or leave it empty. */
function matchColumns({ columns }: Table, schema: CsvSchema): { features: Column[]; target: Column | null } {
  const names = columns.map(({ name }) => name);
  const find = nameFinder(names);
  const usable = (column: Column, { type }: SchemaColumn): Column => {
    if (column.type !== type)
      refuseFile(`${show(column.name)} was read as ${column.type}, but the schema has ${type}.`);
    return column.problem ? refuseFile(column.problem) : column;
  };
  const features = schema.features.map((feature) => {
    const column: Column | undefined = columns[find(feature.name)];
    if (column) return usable(column, feature);
    const known = new Set(schema.features.map(({ name }) => find(name)));
    const spare = names.filter((_, i) => !known.has(i));
    const advice = spare.length > 0 ? suggest(feature.name, spare) : "";
    return refuseFile(`The file has no column ${show(feature.name)}, which the schema needs. ${advice}`.trim());
  });
  const found: Column | undefined = columns[schema.target ? find(schema.target.name) : -1];
  const target = found && schema.target ? usable(found, schema.target) : null;
  return { features, target: target && target.gaps < target.values.length ? target : null };
}

function keptRows(table: Table, features: Column[], target: Column | null, gaps: string, notes: Warning[]): Int32Array {
  const dropped = new Uint8Array(table.rows);
  const drop = (columns: Column[]): number => {
    let count = 0;
    for (const { values } of columns) {
      for (let row = 0; row < table.rows; row++)
        if (Number.isNaN(values[row]) && !dropped[row]) [dropped[row], count] = [1, count + 1];
    }
    return count;
  };
  const untargeted = target?.gaps ? drop([target]) : 0;
  if (untargeted > 0)
    notes.push({ code: "rows-dropped", message: `Dropped ${counted(untargeted, "row")} with no target.` });

  const holed = features.filter((column) => column.gaps > 0);
  const where =
    holed
      .slice(0, 5)
      .map(({ name }) => show(name))
      .join(", ") + (holed.length > 5 ? " and more" : "");
  const gappy = gaps === "drop" ? drop(holed) : 0;
  if (gappy > 0)
    notes.push({ code: "rows-dropped", message: `Dropped ${counted(gappy, "row")} with gaps in ${where}.` });
  if (untargeted + gappy === table.rows) refuseFile(`Every row has a gap in ${where}. Set gaps to "fill".`);

  const kept = Int32Array.from(dropped.keys()).filter((row) => !dropped[row]);
  const gapsIn = ({ values }: Column) => kept.reduce((count, row) => count + Number(Number.isNaN(values[row])), 0);
  const filled = holed.reduce((count, column) => count + gapsIn(column), 0);
  if (filled > 0) notes.push({ code: "gaps-filled", message: `Filled ${counted(filled, "gap")} in ${where}.` });
  return kept;
}

/** For each of a column's categories, its position among the known ones, or -1. */
function placesIn(known: readonly string[], { categories }: Column, { dialect }: Table): number[] {
  const keyOf = categoryKey(dialect.mergeSpellings);
  const exact = new Map(known.map((category, place) => [category, place]));
  const loose = new Map(known.map((category, place) => [keyOf(category), place]));
  return categories.map((category) => exact.get(category) ?? loose.get(keyOf(category)) ?? -1);
}

function noteUnknown(places: number[], { name, categories }: Column, notes: Warning[]): void {
  const unknown = categories.filter((_, i) => places[i] < 0);
  if (unknown.length === 0) return;
  const found = `${show(name)} has ${counted(unknown.length, "new value")}, such as ${show(unknown[0])}`;
  notes.push({ code: "unknown-categories", message: `${found}. All its indicators are 0 in those rows.` });
}

/** A class is spelt as the schema spells it. */
function labels(column: Column, known: SchemaColumn, rows: Int32Array, table: Table): (string | number)[] {
  if (known.type !== "text") return Array.from(rows, (row) => column.values[row]);
  const classes = placesIn(known.categories, column, table).map(
    (place, i) => known.categories[place] ?? column.categories[i],
  );
  return Array.from(rows, (row) => classes[column.values[row]]);
}
