import { select } from "../ui/controls.js";
import { type Field, oneOf } from "../ui/settings.js";
import { DATASETS, type DatasetName } from "./catalog.js";

/** The `dataset` setting of a lab: one of `names`, or "own" for the data in the lab's `data` property. */
export function datasetField<const Name extends DatasetName>(
  names: readonly Name[],
  initial: Name,
): Field<Name | "own"> {
  const label = "Data";
  return {
    label,
    default: initial,
    expects: oneOf(names),
    read: (raw) => [...names, "own" as const].find((name) => name === raw),
    write: String,
    control(value, change, { ownData }) {
      const choices = names.map((name): [string, string] => [name, DATASETS[name][0]]);
      if (ownData !== undefined) choices.unshift(["own", ownData]);
      return select({ label }, choices, value, change);
    },
  };
}
