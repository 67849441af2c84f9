import { HingelabError, type Label, limits, trainTestSplit } from "hingelab";
import type { Dataset, GivenData } from "./dataset.js";
import { forEachValue, shapeOf } from "./rows.js";

const FEWEST_ROWS = 4;
const FEW_CLASSES = 20;

function refuse(message: string): never {
  throw new HingelabError("invalid-data", message);
}

/** Whole numbers are classes if they are few, or if they count up from 0 or 1 and each has several rows. */
function likelyTask(y: readonly Label[]): Dataset["task"] {
  const counts = new Map<Label, number>();
  for (const label of y) counts.set(label, (counts.get(label) ?? 0) + 1);
  const isNumbered = ([label, rows]: [Label, number]) =>
    Number.isInteger(label) && (counts.size <= FEW_CLASSES || (rows >= 5 && Math.abs(Number(label)) <= counts.size));
  const classes = typeof y[0] !== "number" || counts.size <= 2 || [...counts].every(isNumbered);
  return classes ? "classification" : "regression";
}

/** Checks the data and fills in what it leaves out, or throws a `HingelabError`. */
export function toDataset(given: GivenData): Dataset {
  // The library checks the shapes and the types as it splits.
  trainTestSplit(given?.X, given?.y, { stratify: false });
  const { X } = given;
  const y = Array.from(given.y);
  const { rows, columns } = shapeOf(X);
  if (rows < FEWEST_ROWS || columns === 0) refuse(`The labs need at least ${FEWEST_ROWS} rows and one feature.`);
  for (let row = 0; row < rows; row++) {
    forEachValue(X, row, (value, column) => {
      if (!Number.isFinite(value)) refuse(`X must be finite, but row ${row}, column ${column} is not.`);
    });
  }

  const task = given.task === "classification" || given.task === "regression" ? given.task : likelyTask(y);
  const { size } = new Set(y);
  if (size < 2) refuse("Every row has the same target, so there is nothing to learn. Choose another target.");
  if (task === "regression" && typeof y[0] !== "number") refuse("A regression needs a target of numbers.");
  if (task === "classification" && size > limits.classes) {
    refuse(
      `The limit is ${limits.classes} classes, and this target has ${size}. Choose another, or treat it as a quantity.`,
    );
  }
  const features = Array.from({ length: columns }, (_, column) =>
    String(given.features?.[column] ?? `feature ${column + 1}`),
  );
  // Dividing a rare sparse column by its deviation would make it huge.
  const scaling = given.scaling ?? ("offsets" in X ? "min-max" : "standard");
  return {
    name: String(given.name ?? "Your data"),
    target: given.target && String(given.target),
    X,
    y,
    task,
    features,
    scaling,
  };
}
