// What every saved model has in common: docs/formats.md describes the format.
import { isLabel } from "./data/labels.js";
import { limits } from "./limits.js";
import { type Check, finite, integer, list, listOf, oneOf, record, refuse, satisfying, string } from "./options.js";
import type { Label, Scaler, Status, Warning } from "./types.js";

export const FORMAT = "hingelab";
export const VERSION = 1;

/** Plain JSON, for `loadModel`. */
export interface SavedModel {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly type: "LinearClassifier" | "SVC" | "SVR";
  readonly [field: string]: unknown;
}

/** JSON has neither typed arrays nor infinity, and writes -0 as 0. */
function toPlain(value: unknown): unknown {
  if (typeof value === "number") return value === Infinity ? "Infinity" : value + 0;
  if (typeof value !== "object" || value === null) return value;
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, toPlain);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, toPlain(field)]));
}

export function save(type: SavedModel["type"], fields: object): SavedModel {
  return { format: FORMAT, version: VERSION, type, ...(toPlain(fields) as object) };
}

/** Freezes objects and arrays all the way down. The language cannot freeze typed arrays. */
export function freeze<T>(value: T): T {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  for (const field of Object.values(value)) freeze(field);
  return Object.freeze(value);
}

function typedArray<T>(
  create: new (items: ArrayLike<number>) => T,
  check: Check<number>,
  accepts: (item: number) => boolean,
): Check<T> {
  return (value, name) => {
    const items = list(value, name) as ArrayLike<number>;
    // An entry's name is built only for the one that fails, since there may be millions.
    for (let i = 0; i < items.length; i++) if (!accepts(items[i])) check(items[i], `${name}[${i}]`);
    return new create(items);
  };
}

export const floats: Check<Float64Array> = typedArray(Float64Array, finite, Number.isFinite);

export const indices: Check<Int32Array> = typedArray(
  Int32Array,
  integer(0),
  (item) => Number.isInteger(item) && item >= 0 && item < 2 ** 31,
);

export const flags: Check<Uint8Array> = typedArray(Uint8Array, integer(0, 1), (item) => item === 0 || item === 1);

export const count: Check<number> = integer(0, Number.MAX_SAFE_INTEGER);

export const label: Check<Label> = satisfying("a string, a finite number or a boolean", isLabel);

export const classes: Check<Label[]> = (value, name) => {
  const labels = listOf(label)(value, name);
  const distinct = new Set(labels).size === labels.length && labels.every((one) => typeof one === typeof labels[0]);
  if (distinct && labels.length >= 2 && labels.length <= limits.classes) return labels;
  return refuse(name, `2 to ${limits.classes} different labels of one type`, value);
};

export const columns: Check<number> = integer(1, limits.columns);

export const scaler: Check<Scaler> = record({ shift: floats, factor: floats });

/** The core gives a model without scaling an empty scaler. */
export const scalerOrNull = (given: Scaler | null): Scaler | null => (given?.factor.length ? freeze(given) : null);

export const warnings: Check<Warning[]> = listOf(record({ code: string, message: string }));

export const status: Check<Status> = oneOf(
  "running",
  "converged",
  "completed",
  "diverged",
  "not-separable",
  "iteration-limit",
  "stalled",
  "given",
);
