// Writes the programs of "Copy as code". They carry their data, so that they run as they are.
import { range } from "d3-array";
import type { Samples } from "../../datasets/dataset.js";
import { denseRow, shapeOf } from "../../datasets/rows.js";
import type { CodeSample } from "../../ui/code-dialog.js";

/** A JavaScript literal on one line. */
export function literal(value: unknown): string {
  if (typeof value === "number") return String(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Symbol.iterator in value) return `[${Array.from(value as Iterable<unknown>, literal).join(", ")}]`;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{ ${fields.map(([key, field]) => `${key}: ${literal(field)}`).join(", ")} }`;
}

const rowsOf = ({ X }: Samples) => range(shapeOf(X).rows).map((row) => denseRow(X, row));

export function javaScript(imports: string, samples: Samples, ...lines: string[]): CodeSample {
  const { X, y } = samples;
  const data = [`const X = ${literal("offsets" in X ? X : rowsOf(samples))};`, `const y = ${literal(y)};`];
  return {
    title: "JavaScript",
    code: [`import { ${imports} } from "hingelab";`, "", ...data, "", ...lines, ""].join("\n"),
  };
}

/** Keyword arguments, from values that JSON and Python write alike. */
export function keywords(values: Record<string, unknown>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${JSON.stringify(value)}`)
    .join(", ");
}

/** A scikit-learn estimator: the lines that import it, and the expression that makes it. */
export interface PythonEstimator {
  readonly imports: readonly string[];
  readonly expression: string;
}

export function withScaler(estimator: PythonEstimator, scaling: string, { X }: Samples): PythonEstimator {
  if (scaling === "none") return estimator;
  const sparse = "offsets" in X;
  const standard = ["StandardScaler", sparse ? "with_mean=False" : ""];
  const [name, options] =
    scaling === "standard" ? standard : sparse ? ["MaxAbsScaler", ""] : ["MinMaxScaler", "(-1, 1)"];
  return {
    imports: [
      ...estimator.imports,
      "from sklearn.pipeline import make_pipeline",
      `from sklearn.preprocessing import ${name}`,
    ],
    expression: `make_pipeline(${name}(${options}), ${estimator.expression})`,
  };
}

export function python({ imports, expression }: PythonEstimator, samples: Samples, note?: string): CodeSample {
  const { X, y } = samples;
  const matrix =
    "offsets" in X
      ? `csr_matrix((${[X.values, X.indices, X.offsets].map(literal).join(", ")}), shape=(${X.rows}, ${X.columns}))`
      : literal(rowsOf(samples));
  const labels = literal(y.map((label) => (typeof label === "boolean" ? Number(label) : label)));
  const lines = [
    ...("offsets" in X ? ["from scipy.sparse import csr_matrix"] : []),
    ...imports,
    "",
    `X = ${matrix}`,
    `y = ${labels}`,
    "",
  ];
  return {
    title: "scikit-learn",
    code: [...lines, ...(note ? [`# ${note}`] : []), `model = ${expression}.fit(X, y)`, ""].join("\n"),
  };
}
