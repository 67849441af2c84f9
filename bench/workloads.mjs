// What is raced.
import { existsSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { readLibsvm } from "hingelab";
import { stop } from "../scripts/shell.mjs";
import { clusters, denseRow, digits, documents, friedman } from "./data.mjs";

/**
 * @typedef {"kernel" | "multiclass" | "regression" | "grid" | "linear" | "sgd"} Task
 * @typedef {{ C?: number, gamma?: number, epsilon?: number, lambda?: number, epochs?: number }} Options
 * @typedef {{ task: Task, name: string, options: Options, grid?: { C: number[], gamma: number[] } }} Recipe
 * @typedef {Recipe & { load: () => import("./data.mjs").Data }} Workload
 */

const GRID = { C: [0.1, 1, 10, 100], gamma: [0.003, 0.03, 0.3] };
/** These values of γ suit data that is wide enough for a search to share its distances. */
const WIDE_GRID = { C: [0.1, 1, 10, 100], gamma: [0.0003, 0.001, 0.003] };

/** @type {Workload[]} */
export const WORKLOADS = [
  { task: "kernel", name: "plane", options: { C: 10, gamma: 0.5 }, load: () => clusters(1000, 2) },
  { task: "kernel", name: "narrow", options: { C: 1, gamma: 0.05 }, load: () => clusters(15_000, 20) },
  { task: "kernel", name: "wide", options: { C: 1, gamma: 0.005 }, load: () => clusters(5000, 200) },
  { task: "multiclass", name: "digits", options: { C: 10, gamma: 0.1 }, load: digits },
  { task: "multiclass", name: "ten classes", options: { C: 1, gamma: 0.03 }, load: () => clusters(8000, 30, 10) },
  { task: "regression", name: "Friedman", options: { C: 10, gamma: 0.5, epsilon: 0.5 }, load: () => friedman(8000) },
  { task: "grid", name: "12 cells, 5 folds", options: {}, grid: GRID, load: () => clusters(1500, 10) },
  { task: "grid", name: "the same, wide", options: {}, grid: WIDE_GRID, load: () => clusters(1500, 300) },
  { task: "linear", name: "documents", options: { C: 1 }, load: () => documents(40_000) },
  { task: "sgd", name: "documents", options: { lambda: 1e-5, epochs: 20 }, load: () => documents(40_000) },
  { task: "sgd", name: "digits", options: { lambda: 1e-3, epochs: 200 }, load: digits },
];

/** Above this many cells, a file stays sparse and is raced with linear models alone. */
const MOST_DENSE_VALUES = 2e7;

/**
 * @param {string} path
 * @returns {Workload[]}
 */
function fileWorkloads(path) {
  const { X, y } = readLibsvm(readFileSync(path));
  const [name, { size }] = [basename(path), new Set(y)];
  const dense = () => {
    const values = new Float64Array(X.rows * X.columns);
    for (let i = 0; i < X.rows; i++) values.set(denseRow(X, i), i * X.columns);
    return { X: { rows: X.rows, columns: X.columns, values }, y };
  };
  const [fits, options] = [X.rows * X.columns <= MOST_DENSE_VALUES, { C: 1, gamma: 1 / X.columns }];
  if (!y.every(Number.isInteger) || size > Math.max(200, y.length / 20)) {
    return [{ task: "regression", name, options: { ...options, epsilon: 0.1 }, load: dense }];
  }
  /** @type {Workload[]} */
  const kernel = fits ? [{ task: size > 2 ? "multiclass" : "kernel", name, options, load: dense }] : [];
  return [
    ...kernel,
    { task: "linear", name, options: { C: 1 }, load: () => ({ X, y }) },
    { task: "sgd", name, options: { lambda: 1e-4, epochs: 20 }, load: () => ({ X, y }) },
  ];
}

/** @param {string} asked "race" for all, a task, or a file in the folder where npm was run. */
export function workloadsFor(asked) {
  const named = WORKLOADS.filter(({ task }) => asked === "race" || asked === task);
  if (named.length > 0) return named;
  const path = resolve(process.env.INIT_CWD ?? ".", asked);
  return existsSync(path) ? fileWorkloads(path) : stop(`"${asked}" is neither a task nor a file.`);
}
