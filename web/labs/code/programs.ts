// Writes the programs of "Copy as code". They carry their data, so that they run as they are.
import { range } from "d3-array";
import type { Samples } from "../../datasets/dataset.js";
import { denseRow, shapeOf } from "../../datasets/rows.js";
import type { CodeSample } from "../../ui/code-dialog.js";

/** A one-class model has no `y`. */
export type Training = Pick<Samples, "X"> & Partial<Samples>;

/** A JavaScript literal on one line. */
export function literal(value: unknown): string {
  if (typeof value === "number") return String(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Symbol.iterator in value) return `[${Array.from(value as Iterable<unknown>, literal).join(", ")}]`;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{ ${fields.map(([key, field]) => `${key}: ${literal(field)}`).join(", ")} }`;
}

const rowsOf = ({ X }: Training) => range(shapeOf(X).rows).map((row) => denseRow(X, row));

export function javaScript(imports: string, samples: Training, ...lines: string[]): CodeSample {
  const { X, y } = samples;
  const data = [
    `const X = ${literal("offsets" in X ? X : rowsOf(samples))};`,
    ...(y ? [`const y = ${literal(y)};`] : []),
  ];
  return {
    title: "JavaScript",
    code: [`import { ${imports} } from "hingelab";`, "", ...data, "", ...lines, ""].join("\n"),
  };
}

const PYTHON_NAMES = new Map<unknown, string>([
  [true, "True"],
  [false, "False"],
  [null, "None"],
]);

/** Keyword arguments, from numbers, text, booleans and null. */
export function keywords(values: Record<string, unknown>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${PYTHON_NAMES.get(value) ?? JSON.stringify(value)}`)
    .join(", ");
}

/** A scikit-learn estimator: the lines that import it, and the expression that makes it. */
export interface PythonEstimator {
  readonly imports: readonly string[];
  readonly expression: string;
  /** Where it differs from the page, as lines of a comment. */
  readonly notes?: readonly string[];
}

function hasConstantColumn(samples: Training): boolean {
  const [first, ...others] = rowsOf(samples);
  return first.some((value, column) => others.every((row) => row[column] === value));
}

export function withScaler(estimator: PythonEstimator, scaling: string, samples: Training): PythonEstimator {
  const { X } = samples;
  if (scaling === "none") return estimator;
  const sparse = "offsets" in X;
  const standard = ["StandardScaler", sparse ? "with_mean=False" : ""];
  const [name, options] =
    scaling === "standard" ? standard : sparse ? ["MaxAbsScaler", ""] : ["MinMaxScaler", "(-1, 1)"];
  const shifts = name === "MinMaxScaler" && hasConstantColumn(samples);
  return {
    notes: [
      ...(estimator.notes ?? []),
      ...(shifts
        ? ["A constant column becomes -1 here and 0 on the page, which a polynomial or sigmoid kernel feels."]
        : []),
    ],
    imports: [
      ...estimator.imports,
      "from sklearn.pipeline import make_pipeline",
      `from sklearn.preprocessing import ${name}`,
    ],
    expression: `make_pipeline(${name}(${options}), ${estimator.expression})`,
  };
}

/** In place of a program, the reason that there is none. */
export const noPython = (reason: string): CodeSample => ({ title: "scikit-learn", code: `# ${reason}\n` });

export function python({ imports, expression, notes = [] }: PythonEstimator, samples: Training): CodeSample {
  const { X, y } = samples;
  const matrix =
    "offsets" in X
      ? `csr_matrix((${[X.values, X.indices, X.offsets].map(literal).join(", ")}), shape=(${X.rows}, ${X.columns}))`
      : literal(rowsOf(samples));
  const labels = y && literal(y.map((label) => (typeof label === "boolean" ? Number(label) : label)));
  const lines = [
    ...("offsets" in X ? ["from scipy.sparse import csr_matrix"] : []),
    ...imports,
    "",
    `X = ${matrix}`,
    ...(y ? [`y = ${labels}`] : []),
    "",
  ];
  return {
    title: "scikit-learn",
    code: [...lines, ...notes.map((note) => `# ${note}`), `model = ${expression}.fit(${y ? "X, y" : "X"})`, ""].join(
      "\n",
    ),
  };
}
