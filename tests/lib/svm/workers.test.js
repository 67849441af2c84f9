// `workers` in `fit`. tests/cpp/threads_test.cpp goes through the ways of sharing, and this file through the threads.
import threads from "node:worker_threads";
import { gridSearch, loadModel, OneClassSVM, SVC, SVR } from "hingelab";
import { afterEach, expect, test, vi } from "vitest";
import { blobs, bundled } from "../data.js";
import { refusal, warningCodes } from "../support.js";

const large = blobs({ rows: 12_000, columns: 10, apart: 1 });
const iris = bundled("iris");

afterEach(() => vi.restoreAllMocks());

/**
 * Records the threads that start. A fit goes on alone until they are ready, so on a busy machine it could end first.
 * `onProgress` therefore holds it back while a thread has yet to reply.
 */
function watchThreads({ onRequest } = {}) {
  const { Worker } = threads;
  const seen = { endings: [], ready: 0, requests: 0, fractions: [] };
  vi.spyOn(threads, "Worker").mockImplementation(function start(...input) {
    const worker = new Worker(...input);
    seen.endings.push(new Promise((resolve) => worker.on("exit", resolve)));
    worker.once("message", () => seen.ready++);
    const post = worker.postMessage.bind(worker);
    worker.postMessage = (message, transfer) => {
      post(message, transfer);
      if (!("job" in message)) return;
      seen.requests++;
      onRequest?.(worker);
    };
    return worker;
  });
  function onProgress({ fraction }) {
    seen.fractions.push(fraction);
    if (seen.ready < seen.endings.length) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  }
  return { seen, onProgress };
}

const manyClasses = blobs({ rows: 3000, columns: 10, classes: 12, apart: 0.3 });
const medium = blobs({ rows: 3000, columns: 100, apart: 1 });

test.each([
  ["one machine's rows", (options) => SVC.fit(large.X, large.y, options)],
  ["a regression's rows", (options) => SVR.fit(large.X, large.y, options)],
  ["a one-class machine's rows", (options) => OneClassSVM.fit(large.X, { nu: 0.7, ...options })],
  ["machines", (options) => SVC.fit(manyClasses.X, manyClasses.y, options)],
  ["calibration folds", (options) => SVC.fit(medium.X, medium.y, { probability: true, ...options })],
])("three threads share %s, and give one thread's model", { timeout: 120_000 }, async (_, fit) => {
  const alone = await fit({});
  const { seen, onProgress } = watchThreads();
  const shared = await fit({ workers: 3, onProgress });
  expect(JSON.stringify(shared)).toBe(JSON.stringify(alone));
  expect(seen.requests).toBeGreaterThanOrEqual(2);
  expect(seen.fractions).toEqual(seen.fractions.toSorted((a, b) => a - b));
  expect(seen.fractions.at(-1)).toBe(1);
  expect(await Promise.all(seen.endings)).toHaveLength(2);
});

test("a small fit starts no worker, and its model does not record the option", async () => {
  const { seen } = watchThreads();
  const model = await SVC.fit(iris.X, iris.y, { workers: 8, probability: true });
  expect(seen.endings).toEqual([]);
  expect(model.warnings).toEqual([]);
  expect(JSON.stringify(model)).not.toContain("workers");
  expect((await loadModel(JSON.stringify(model))).options).toEqual(model.options);
});

test("a fit of one machine starts no worker below 12,000 narrow rows", async () => {
  const { seen } = watchThreads();
  await SVC.fit(large.X.slice(1), large.y.slice(1), { workers: 2 });
  expect(seen.endings).toEqual([]);
});

test("a session takes the option, and stays on one thread", async () => {
  const { seen } = watchThreads();
  const session = await SVC.start(large.X, large.y, { workers: 2 });
  expect((await session.run()).summary.status).toBe("converged");
  expect(seen.endings).toEqual([]);
});

test("cancelling ends a fit that is waiting for a worker, and the worker too", async () => {
  const controller = new AbortController();
  const { seen, onProgress } = watchThreads({ onRequest: () => controller.abort() });
  const fit = SVC.fit(large.X, large.y, { workers: 2, signal: controller.signal, onProgress });
  await expect(fit).rejects.toThrow(refusal("cancelled", /cancelled/));
  expect(await Promise.all(seen.endings)).toHaveLength(1);
});

test.each([
  ["rows", large],
  ["machines", manyClasses],
])("a worker that is ended while it shares %s gives an error, and no hang", async (_, { X, y }) => {
  const { seen, onProgress } = watchThreads({ onRequest: (worker) => worker.terminate() });
  await expect(SVC.fit(X, y, { workers: 3, onProgress })).rejects.toThrow(refusal("internal", /worker stopped/));
  expect(await Promise.all(seen.endings)).toHaveLength(2);
});

test("one thread does the work, and says so, if the host has no workers", async () => {
  const alone = await SVC.fit(large.X, large.y);
  vi.spyOn(threads, "Worker").mockThrow(new Error("Not allowed"));
  const model = await SVC.fit(large.X, large.y, { workers: 2 });
  expect(warningCodes(model)).toEqual(["no-workers"]);
  expect(model.machines).toEqual(alone.machines);
});

test("the option is checked, and a search takes it only beside its options", async () => {
  const { X, y } = iris;
  await expect(SVC.fit(X, y, { workers: 0 })).rejects.toThrow(refusal("invalid-option", /"workers"/));
  await expect(SVC.fit(X, y, { n_jobs: 2 })).rejects.toThrow(refusal("invalid-option", /Did you mean "workers"/));
  await expect(gridSearch(SVC, X, y, { grid: { C: [1] }, options: { workers: 2 } })).rejects.toThrow(
    refusal("invalid-option", /"options.workers".*belongs beside/),
  );
  await expect(gridSearch(SVC, X, y, { grid: { workers: [2] } })).rejects.toThrow(
    refusal("invalid-option", /"grid.workers".*cannot be searched/),
  );
});
