import type { Warning } from "../../types.js";
import { type Reading, stage } from "../reading.js";
import { counted, readText, refuseFile, type Source } from "../source.js";
import { type Builder, quantityBuilder, textBuilder } from "./builders.js";
import { columnFinder, gapTest, letterName, nameFinder } from "./cells.js";
import { consensus, guessType, settle } from "./conventions.js";
import { findLayout } from "./layout.js";
import { batches } from "./rows.js";
import { reasonToLeaveOut } from "./suitability.js";
import { survey } from "./survey.js";
import type { Column, ColumnType, CsvOptions, CsvSchema, Dialect, Table } from "./types.js";

/**
 * Reads the text twice. The first pass settles how each column is written, which a single cell such as "1,234" cannot
 * tell, and counts the rows; the second fills arrays of exactly that size.
 */
export function* readTable(source: Source, options: CsvOptions): Reading<Table> {
  const earlier = options.schema?.dialect;
  const {
    lenient = false,
    mergeSpellings = earlier?.mergeSpellings ?? true,
    missing = earlier?.missing ?? null,
  } = options;
  const text = readText(source, options.encoding);
  const isGap = gapTest(missing);
  const notes: Warning[] = [];
  yield 0;

  const layout = findLayout(text, { header: earlier && earlier.width === null, ...options }, isGap, notes);
  const { delimiter, header } = layout;
  const { lines, profiles } = yield* stage(survey(text, layout, isGap, lenient, notes), 0, 0.5);

  // A delimiter at the end of each row makes a column with no name and no values.
  const positions = [...profiles.keys()].filter((i) => header?.[i] || !profiles[i].empty);
  const width = header ? null : positions[positions.length - 1] + 1;
  const allNames = width && options.schema ? namesByPosition(options.schema, layout.names.length, width) : layout.names;
  const names = positions.map((i) => allNames[i]);
  const given = givenTypes(names, options);
  const plans = positions.map((i, k) => ({
    name: names[k],
    profile: profiles[i],
    type: given[k] ?? guessType(profiles[i]),
  }));

  const ofType = (type: ColumnType) => plans.filter((plan) => plan.type === type).map((plan) => plan.profile);
  const decimal = options.decimal ?? consensus(ofType("number").map((p) => p.numbers)) ?? earlier?.decimal ?? null;
  const dateOrder = options.dateOrder ?? consensus(ofType("date").map((p) => p.dates)) ?? earlier?.dateOrder ?? null;
  const dialect: Dialect = { delimiter, width, missing, mergeSpellings, decimal, dateOrder };
  const builders = plans.map((plan) =>
    plan.type === "text"
      ? textBuilder(plan.name, isGap, mergeSpellings)
      : quantityBuilder(plan.name, settle(plan, dialect, options, notes), isGap, lenient),
  );
  const arrays = yield* stage(fill(text, delimiter, lines, positions, builders), 0.5, 1);

  const columns: Column[] = [];
  for (const [k, { name, type, profile }] of plans.entries()) {
    const values = arrays[k];
    const gaps = values.reduce((count, value) => count + Number(Number.isNaN(value)), 0);
    const column = { name, type, values, gaps, ...builders[k].finish(values, notes) };
    columns.push({ ...column, leftOut: reasonToLeaveOut(column, profile, header?.[positions[k]] ?? null, k === 0) });
    yield 1;
  }
  return { rows: lines.length, columns, lines, dialect, notes };
}

/** The names for a second file that has no header: those of the first, less the target if it is one column short. */
function namesByPosition({ dialect, target }: CsvSchema, cells: number, used: number): string[] {
  if (dialect.width === null) refuseFile("The file needs a header, since the schema knows its columns by name.");
  const names = Array.from({ length: dialect.width }, (_, i) => letterName(i));
  if (used <= names.length && names.length <= cells) return names;
  const withoutTarget = names.filter((name) => name !== target?.name);
  if (used === withoutTarget.length) return withoutTarget;
  refuseFile(`The file has ${counted(used, "column")} and no header, and the schema expects ${names.length}.`);
}

/** By position: the schema's types, and over them the caller's. */
function givenTypes(names: string[], { schema, types = {} }: CsvOptions): (ColumnType | undefined)[] {
  if (typeof types === "string") return names.map(() => types);
  const byPosition = new Array<ColumnType | undefined>(names.length);
  const [findKnown, find] = [nameFinder(names), columnFinder(names, "types")];
  for (const column of schema ? [...schema.features, schema.target] : []) {
    if (column && findKnown(column.name) >= 0) byPosition[findKnown(column.name)] = column.type;
  }
  for (const [name, type] of Object.entries(types)) byPosition[find(name)] = type;
  return byPosition;
}

function* fill(
  text: string,
  delimiter: string,
  lines: Int32Array,
  positions: number[],
  builders: Builder[],
): Reading<Float64Array[]> {
  const arrays = positions.map(() => new Float64Array(lines.length));
  let row = 0;
  for (const { records, fraction } of batches(text, delimiter)) {
    for (const { cells, line } of records) {
      if (line !== lines[row]) continue;
      for (let k = 0; k < positions.length; k++) arrays[k][row] = builders[k].value(cells[positions[k]] ?? "", line);
      row++;
    }
    yield fraction;
  }
  return arrays;
}
