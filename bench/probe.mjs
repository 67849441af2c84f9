// Measures one piece of work in a fresh process, where its peak memory is its own. Prints JSON.
// node --expose-gc probe.mjs WORKLOAD-NUMBER | sgd ROWS | linear ROWS | predict ROWS | csv ROWS | libsvm ROWS
import { readCsv, readLibsvm, SVC, writeLibsvm } from "hingelab";
import { clusters, denseRow, documents } from "./data.mjs";
import { fastest, fit } from "./runners.mjs";
import { WORKLOADS } from "./workloads.mjs";

/**
 * The bytes in the typed arrays that a value holds.
 * @param {unknown} value
 * @returns {number}
 */
function bytesIn(value) {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  return value && typeof value === "object" ? Object.values(value).reduce((all, part) => all + bytesIn(part), 0) : 0;
}

/** @type {WebAssembly.Memory} */
let memory;
const { instantiate } = WebAssembly;
Object.assign(WebAssembly, {
  async instantiate(/** @type {BufferSource} */ bytes, /** @type {WebAssembly.Imports} */ imports) {
    const made = await instantiate(bytes, imports);
    memory = Object.values(made.instance.exports).find((each) => each instanceof WebAssembly.Memory) ?? memory;
    return made;
  },
});

/** @param {import("./runners.mjs").Job} job */
async function responsiveness(job) {
  // With the module started, the copying of the input comes before the first turn, and is left out.
  await SVC.fit([[0], [1]], [0, 1]);
  /** @type {number[]} */
  const turns = [];
  globalThis.gc?.();
  const ticking = setInterval(() => turns.push(performance.now()));
  const start = performance.now();
  const { model } = await fit(job);
  turns.push(performance.now());
  clearInterval(ticking);
  const block = Math.max(0, ...turns.slice(1).map((time, before) => time - turns[before]));
  const allowed = 3 * bytesIn(job.X) + 2 * bytesIn(model) + (job.options.gamma || job.grid ? 232 : 32) * 2 ** 20;
  const share = (memory.buffer.byteLength + bytesIn(model)) / allowed;

  const halfway = Math.floor((performance.now() - start) / 3);
  const due = performance.now() + halfway;
  const cancel = await fit(job, { signal: AbortSignal.timeout(halfway) }).then(
    () => 0,
    () => performance.now() - due,
  );
  return { block, cancel, share };
}

/** @type {Record<string, (rows: number) => Promise<() => unknown>>} Each gets its input ready, and gives the work. */
const GROWING = {
  async sgd(rows) {
    const data = documents(rows);
    return () => fit({ task: "sgd", name: "", options: { lambda: 1e-4, epochs: 20 }, ...data });
  },
  async linear(rows) {
    const data = documents(rows);
    return () => fit({ task: "linear", name: "", options: { C: 1 }, ...data });
  },
  async predict(rows) {
    const [training, { X }] = [clusters(2000, 20), clusters(rows, 20)];
    const model = await SVC.fit(training.X, training.y, { cacheMegabytes: 1 });
    return () => model.predict(X);
  },
  async csv(rows) {
    const { X, y } = clusters(rows, 20);
    const bytes = Buffer.from(
      y.map((label, i) => [...denseRow(X, i).map((x) => x.toFixed(3)), "ab"[label]]).join("\n"),
    );
    return () => readCsv(bytes);
  },
  async libsvm(rows) {
    const { X, y } = documents(rows);
    const bytes = Buffer.from(writeLibsvm({ ...X, values: X.values.map(() => 0.25) }, y));
    return () => readLibsvm(bytes);
  },
};

/** Buffers are freed some time after a collection, so there are two. */
async function heldBytes() {
  globalThis.gc?.();
  await new Promise((resolve) => setTimeout(resolve, 100));
  globalThis.gc?.();
  return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
}

/** The memory is the module's peak, and the result. */
async function growth(/** @type {() => unknown} */ work) {
  const before = await heldBytes();
  const { result, time } = await fastest(work);
  return { bytes: (await heldBytes()) - before + (memory?.buffer.byteLength ?? 0), time, result: typeof result };
}

const [kind, rows] = process.argv.slice(2);
const workload = WORKLOADS[Number(kind)];
const result = workload
  ? responsiveness({ ...workload, ...workload.load() })
  : growth(await GROWING[kind](Number(rows)));
console.log(JSON.stringify(await result));
