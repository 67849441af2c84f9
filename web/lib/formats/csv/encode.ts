// Applies a schema to a table. The first file and every later one take this same path.
import { show } from "../../errors.js";
import { suggest } from "../../suggest.js";
import type { Warning } from "../../types.js";
import type { Reading } from "../reading.js";
import { counted, refuseFile } from "../source.js";
import { nameFinder } from "./cells.js";
import { featureWriter, placesIn } from "./features.js";
import { featureNames } from "./schema.js";
import type { Column, CsvData, CsvSchema, SchemaColumn, Table } from "./types.js";

export function* encode(table: Table, schema: CsvSchema, notes: Warning[]): Reading<CsvData> {
  const { features, target } = matchColumns(table, schema);
  const rowIndices = keptRows(table, features, target, schema.gaps, notes);
  const rows = rowIndices.length;
  const { X, write } = featureWriter({ ...schema, dialect: table.dialect }, features, rows, notes);
  for (let i = 0; i < rows; i++) write(i, rowIndices[i]);
  yield 1;
  const y = target && schema.target ? labels(target, schema.target, rowIndices, table) : [];
  return { X, y, featureNames: featureNames(schema), rowIndices, schema, table, notes };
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

/** A class is spelt as the schema spells it. */
function labels(column: Column, known: SchemaColumn, rows: Int32Array, table: Table): (string | number)[] {
  if (known.type !== "text") return Array.from(rows, (row) => column.values[row]);
  const classes = placesIn(known.categories, column.categories, table.dialect).map(
    (place, i) => known.categories[place] ?? column.categories[i],
  );
  return Array.from(rows, (row) => classes[column.values[row]]);
}
