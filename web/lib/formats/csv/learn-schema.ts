// Learns from a table how its columns become X and y.
import { HingelabError, show } from "../../errors.js";
import type { Warning } from "../../types.js";
import { counted, refuseFile } from "../source.js";
import { tally } from "./builders.js";
import { columnFinder } from "./cells.js";
import type { Column, CsvSchema, EncodeOptions, SchemaColumn, Table } from "./types.js";

export function learnSchema({ columns, dialect }: Table, options: EncodeOptions, notes: Warning[]): CsvSchema {
  const names = columns.map(({ name }) => name);
  const target = options.target === null ? null : columns[columnFinder(names, "target")(options.target ?? -1)];
  const chosen = options.features?.map(columnFinder(names, "features")).map((position) => columns[position]);
  if (target && chosen?.includes(target)) {
    throw new HingelabError("invalid-option", `${show(target.name)} cannot be both the target and a feature.`);
  }
  const features = chosen
    ? [...new Set(chosen)]
    : suitable(
        columns.filter((column) => column !== target),
        notes,
      );
  return {
    format: "csv",
    version: 1,
    features: features.map(describe),
    target: target && describe(target),
    gaps: options.gaps ?? "drop",
    dialect,
  };
}

function suitable(columns: Column[], notes: Warning[]): Column[] {
  const kept = columns.filter((column) => !column.leftOut);
  const reasons = columns.filter((column) => column.leftOut).map(({ name, leftOut }) => `${show(name)}: ${leftOut}.`);
  if (kept.length === 0) {
    const advice = reasons.length > 0 ? "Set features to use a column all the same." : "Is the delimiter right?";
    refuseFile(["No column besides the target can be a feature.", ...reasons.slice(0, 5), advice].join(" "));
  }
  const shown =
    reasons.length > 20 ? [...reasons.slice(0, 19), `${counted(reasons.length - 19, "more column")}.`] : reasons;
  for (const reason of shown) notes.push({ code: "column-left-out", message: `Left out ${reason}` });
  return kept;
}

/** Categories are sorted, so that the order of the rows does not decide the order of the features. */
function describe({ name, type, values, categories, gaps, problem }: Column): SchemaColumn {
  const filled = values.length - gaps;
  if (filled === 0)
    refuseFile(problem ?? `The column ${show(name)} has no values. Choose another as target or feature.`);
  // Dividing first keeps the sum from overflowing.
  if (type !== "text") return { name, type, fill: values.reduce((mean, value) => mean + (value / filled || 0), 0) };
  const counts = tally(values, categories.length);
  const fill = categories[counts.indexOf(counts.reduce((a, b) => Math.max(a, b)))];
  return { name, type, fill, categories: categories.toSorted() };
}
