// One workload in each library, on one thread.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { sum } from "d3-array";
import * as hingelab from "hingelab";
import { libsvmJsFolder, oneDalEnvironment, peerEnvironment } from "../scripts/environments.mjs";
import { stop } from "../scripts/shell.mjs";
import { denseRow } from "./data.mjs";

/**
 * @typedef {import("./workloads.mjs").Recipe & import("./data.mjs").Data} Job
 * @typedef {{ fit: number, predict?: number, error: number }} Result Times are in milliseconds.
 */

/** Every so many rows are predicted, about 2,000 in all. */
const strideOf = (/** @type {Job} */ { y }) => Math.ceil(y.length / 2000);

/**
 * The least time of up to seven runs, or of as many as start within three seconds.
 * @template T
 * @param {() => T | Promise<T>} work
 */
export async function fastest(work) {
  const times = [];
  for (;;) {
    const start = performance.now();
    const result = await work();
    times.push(performance.now() - start);
    if (times.length === 7 || sum(times) > 3000) return { result, time: Math.min(...times) };
  }
}

/**
 * @param {Job} job
 * @param {(rows: number[][]) => number[]} predict
 */
async function timePrediction(job, predict) {
  const picked = [...job.y.keys()].filter((i) => i % strideOf(job) === 0);
  const rows = picked.map((i) => denseRow(job.X, i));
  const { result, time } = await fastest(() => predict(rows));
  const misses = picked.map((i, at) => result[at] - job.y[i]);
  const error =
    job.task === "regression"
      ? Math.hypot(...misses) / Math.sqrt(misses.length)
      : sum(misses, (miss) => Number(miss !== 0)) / misses.length;
  return { predict: time, error };
}

/**
 * @param {Job} job
 * @param {import("hingelab").RunOptions} [run]
 * @returns {Promise<{ model: import("hingelab").Model, best?: { score: number } }>}
 */
export function fit({ task, X, y, options, grid = { C: [], gamma: [] } }, run, library = hingelab) {
  const { gridSearch, LinearClassifier, SVC, SVR } = library;
  const { lambda = 0, epochs, ...svm } = options;
  if (task === "grid") return gridSearch(SVC, X, y, { grid, ...run });
  const regularizer = /** @type {const} */ ({ type: "l2", lambda });
  const fitting =
    task === "sgd"
      ? LinearClassifier.fit(X, y, { loss: "one-vs-rest", regularizer, epochs, ...run })
      : task === "regression"
        ? SVR.fit(X, y, { ...svm, ...run })
        : SVC.fit(X, y, {
            ...svm,
            ...run,
            ...(task === "linear" ? { kernel: "linear" } : { multiclass: "one-vs-one" }),
          });
  return fitting.then((model) => ({ model }));
}

/**
 * @param {Job} job
 * @returns {Promise<Result>}
 */
export async function runHingelab(job, library = hingelab) {
  const { result, time } = await fastest(() => fit(job, {}, library));
  const { model, best } = result;
  const objective = Number(model.summary.objective);
  if (best) return { fit: time, error: 1 - best.score };
  // In peer.py's units: the mean hinge plus the penalty, with one row of weights for two classes.
  if (model instanceof library.LinearClassifier)
    return { fit: time, error: objective / (model.classes.length === 2 ? 2 : 1) };
  if (job.task === "linear") return { fit: time, error: objective / (job.y.length * Number(job.options.C)) };
  return { fit: time, ...(await timePrediction(job, (rows) => /** @type {number[]} */ (model.predict(rows)))) };
}

/**
 * Runs a script of this folder on one thread. It finds the data in files, reads the rest of its job as JSON from standard
 * input, and prints its result as JSON.
 * @param {string} program
 * @param {string} script
 * @param {import("./data.mjs").Data & Record<string, unknown>} job
 */
export function runScript(program, script, { X, y, ...recipe }) {
  const folder = mkdtempSync(join(tmpdir(), "hingelab-bench-"));
  try {
    const { rows: _, columns, ...arrays } = { ...X, labels: Float64Array.from(y) };
    for (const [name, array] of Object.entries(arrays)) writeFileSync(join(folder, name), array);
    const input = JSON.stringify({ ...recipe, folder, columns });
    const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", PYTHONDONTWRITEBYTECODE: "1" };
    const path = join(import.meta.dirname, script);
    return JSON.parse(execFileSync(program, [path], { input, env, encoding: "utf8", maxBuffer: Infinity }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @type {(peer: string, environment: string, job: Job) => Result} */
const runPython = (peer, environment, job) =>
  runScript(join(environment, "bin/python"), "peer.py", { ...job, peer, stride: strideOf(job) });

/**
 * @param {Job} job
 * @returns {Promise<Result>}
 */
async function runLibsvmJs(job) {
  // Its loader would otherwise fetch a file path.
  Reflect.deleteProperty(globalThis, "fetch");
  const SVM = await createRequire(join(libsvmJsFolder(), "/"))("libsvm-js/wasm");
  const { C: cost, gamma, epsilon } = job.options;
  const type = SVM.SVM_TYPES[job.task === "regression" ? "EPSILON_SVR" : "C_SVC"];
  const svm = new SVM({ type, kernel: SVM.KERNEL_TYPES.RBF, cost, gamma, epsilon, cacheSize: 200, quiet: true });
  const rows = job.y.map((_, i) => denseRow(job.X, i));
  const { time } = await fastest(() => svm.train(rows, job.y));
  const predicted = await timePrediction(job, (picked) => svm.predict(picked));
  svm.free();
  return { fit: time, ...predicted };
}

const KERNEL_TASKS = ["kernel", "multiclass", "regression"];
const ALL_TASKS = [...KERNEL_TASKS, "grid", "linear", "sgd"];

/** @typedef {{ tasks: string[], run: (job: Job) => Result | Promise<Result> }} Peer */

/** @type {Record<string, Peer>} */
const PEERS = {
  sklearn: { tasks: ALL_TASKS, run: (job) => runPython("sklearn", peerEnvironment(), job) },
  onedal: { tasks: KERNEL_TASKS, run: (job) => runPython("onedal", oneDalEnvironment(), job) },
  "libsvm-js": { tasks: KERNEL_TASKS, run: runLibsvmJs },
};

/**
 * @param {string} name One of PEERS, or the path of another build's dist/index.js from the folder where npm was run.
 * @returns {Promise<Peer>}
 */
export async function findPeer(name) {
  if (name in PEERS) return PEERS[name];
  const path = resolve(process.env.INIT_CWD ?? ".", name);
  if (!existsSync(path)) stop(`A peer is ${Object.keys(PEERS).join(", ")}, or the dist/index.js of another build.`);
  const library = await import(pathToFileURL(path).href);
  return { tasks: ALL_TASKS, run: (job) => runHingelab(job, library) };
}
