import { show } from "../../errors.js";
import { limits } from "../../limits.js";
import type { Warning } from "../../types.js";
import { type Reading, stage } from "../reading.js";
import { counted, refuseFile, type Source } from "../source.js";
import { type Builder, quantityBuilder, textBuilder } from "./columns/builders.js";
import { columnFinder, gapTest, letterName, nameFinder } from "./columns/cells.js";
import { consensus, DATE_ORDERS, DECIMALS, guessType, settle } from "./columns/conventions.js";
import { mayBeIdentifier, reasonToLeaveOut } from "./columns/suitability.js";
import { columnNames, findLayout, type Layout } from "./layout/layout.js";
import { checkSize, survey } from "./layout/survey.js";
import type { Column, ColumnType, CsvOptions, CsvSchema, Dialect, SchemaColumn, Table } from "./types.js";

/** How many spellings of numbers all the columns keep between them. */
const SPELLINGS_KEPT = 1_000_000;

/**
 * Reads the file twice. The first pass settles how each column is written, which a single cell such as "1,234" cannot
 * tell, and counts the rows; the second fills arrays of exactly that size.
 */
export function* readTable(source: Source, given: CsvOptions): Reading<Table> {
  const notes: Warning[] = [];
  const layout = findLayout(source, given, notes);
  const { delimiter, header, declared } = layout;
  const options = { ...declared?.options, ...given };
  const { schema, encoding, lenient = false } = options;
  const earlier = schema?.dialect;
  const { mergeSpellings = earlier?.mergeSpellings, missing = earlier?.missing ?? null } = options;
  const isGap = gapTest(missing);
  const written = columnNames(layout, notes);
  yield 0;
  yield* checkSize(source, encoding, layout);
  const { lines, profiles } = yield* stage(survey(layout, isGap, lenient, notes), 0, 0.5);

  // A delimiter at the end of each row makes a column with no name and no values.
  const positions = [...profiles.keys()].filter((i) => header?.[i] || !profiles[i].empty);
  const width = header ? null : positions[positions.length - 1] + 1;
  const allNames = width && schema ? namesByPosition(schema, layout.width, width) : written;
  const names = positions.map((i) => allNames[i]);
  const [types, known] = [givenTypes(names, options.types), knownColumns(names, schema)];
  const plans = positions.map((i, k) => ({
    name: names[k],
    profile: profiles[i],
    known: known[k],
    type: types[k] ?? known[k]?.type ?? declared?.types[i] ?? guessType(profiles[i]),
  }));

  const votes = (type: ColumnType, kind: "numbers" | "dates") =>
    plans.flatMap((plan) => (plan.type === type ? plan.profile[kind] : []));
  const decimal = options.decimal ?? consensus(votes("number", "numbers"), DECIMALS) ?? earlier?.decimal ?? null;
  const dateOrder = options.dateOrder ?? consensus(votes("date", "dates"), DATE_ORDERS) ?? earlier?.dateOrder ?? null;
  const dialect: Dialect = {
    delimiter,
    width,
    missing,
    mergeSpellings: mergeSpellings ?? true,
    decimal,
    dateOrder,
    ...(encoding && { encoding }),
  };
  const mostSpellings = Math.min(limits.classes, SPELLINGS_KEPT / plans.length);
  const building = { isGap, lenient, mergeSpellings, mostSpellings };
  const builders = plans.map((plan) =>
    plan.type === "text"
      ? textBuilder(plan.name, building)
      : quantityBuilder(plan.name, settle(plan, dialect, options, notes), building),
  );
  const filled = yield* stage(fill(layout, lines, positions, builders), 0.5, 1);

  const columns: Column[] = [];
  for (const [k, { name, type, profile }] of plans.entries()) {
    const column = { name, type, ...filled[k], ...builders[k].finish(filled[k].values, lines, notes) };
    const heading = header?.[positions[k]] ?? null;
    const leftOut = reasonToLeaveOut(column, profile, heading, k === 0);
    if (!leftOut && !schema && mayBeIdentifier(column, heading, k === 0)) {
      const message = `${show(name)} may only number the rows. If so, leave it out of the features.`;
      notes.push({ code: "possible-identifier", message });
    }
    columns.push({ ...column, leftOut });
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

/** By position. */
function givenTypes(names: string[], types: CsvOptions["types"] = {}): (ColumnType | undefined)[] {
  if (typeof types === "string") return names.map(() => types);
  const [byPosition, find] = [[] as ColumnType[], columnFinder(names, "types")];
  for (const [name, type] of Object.entries(types)) byPosition[find(name)] = type;
  return byPosition;
}

/** By position: what the schema says of each column. */
function knownColumns(names: string[], schema: CsvSchema | undefined): (SchemaColumn | undefined)[] {
  const [byPosition, find] = [[] as SchemaColumn[], nameFinder(names)];
  for (const column of schema ? [...schema.features, schema.target] : []) {
    if (column && find(column.name) >= 0) byPosition[find(column.name)] = column;
  }
  return byPosition;
}

function* fill(
  layout: Layout,
  lines: Int32Array,
  positions: number[],
  builders: Builder[],
): Reading<Pick<Column, "values" | "gaps">[]> {
  const columns = positions.map(() => ({ values: new Float64Array(lines.length), gaps: 0 }));
  let row = 0;
  for (const { rows, fraction } of layout.batches()) {
    for (const { cells, line } of rows) {
      if (line !== lines[row]) continue;
      for (let k = 0; k < positions.length; k++) {
        const value = builders[k].value(cells[positions[k]] ?? "", line);
        columns[k].values[row] = value;
        if (Number.isNaN(value)) columns[k].gaps++;
      }
      row++;
    }
    yield fraction;
  }
  return columns;
}
