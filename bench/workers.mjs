// How much faster two threads make one fit, and what that predicts for more.
import { SVC } from "hingelab";
import { clusters } from "./data.mjs";

/** @type {Record<string, { load: () => import("./data.mjs").Data, options: import("hingelab").SvcOptions }>} */
export const SHARED_FITS = {
  "workers-rows": { load: () => clusters(100_000, 20), options: { C: 1, gamma: 0.05 } },
  "workers-classes": { load: () => clusters(40_000, 30, 20), options: { C: 1, gamma: 0.03, multiclass: "one-vs-one" } },
};

const LEAST_GAIN = 1.6;
const PREDICTED_THREADS = 8;
/** The two fits take turns, and the turn with the median gain counts, since a machine's speed drifts. */
const TURNS = 5;

/**
 * Times a fit, and the part of that time in which its worker was busy with the fit's requests.
 * @param {import("./data.mjs").Data} data
 * @param {import("hingelab").SvcOptions} options
 */
async function timeFit({ X, y }, options) {
  let busy = 0;
  /** @param {import("node:worker_threads").Worker} worker */
  function follow(worker) {
    const active = () => worker.performance.eventLoopUtilization().active;
    // The first message says that the worker is ready.
    worker.once("message", () => {
      const starting = active();
      worker.prependListener("message", () => {
        busy = active() - starting;
      });
    });
  }
  process.on("worker", follow);
  const start = performance.now();
  const model = await SVC.fit(X, y, options);
  const time = performance.now() - start;
  process.off("worker", follow);
  return { time, busy, saved: JSON.stringify(model) };
}

/**
 * Prints the figures of one of SHARED_FITS, and says whether it met its target with one thread's model.
 * @param {string} name
 */
export async function measureWorkers(name) {
  const { load, options } = SHARED_FITS[name];
  const data = load();
  const turns = [];
  while (turns.length < TURNS) {
    const alone = await timeFit(data, options);
    const shared = await timeFit(data, { ...options, workers: 2 });
    turns.push({ alone, shared, gain: alone.time / shared.time });
  }
  const { alone, shared, gain } = turns.sort((a, b) => a.gain - b.gain)[(TURNS - 1) / 2];

  // Both threads work while the worker is busy. The rest of the time is what more threads would not shorten.
  const [serial, parallel] = [shared.time - shared.busy, 2 * shared.busy];
  const predicted = alone.time / (serial + parallel / PREDICTED_THREADS);
  const same = turns.every((turn) => turn.shared.saved === turn.alone.saved);
  console.log(`${name}: ${data.X.rows} × ${data.X.columns}, ${new Set(data.y).size} classes
  one thread ${(alone.time / 1000).toFixed(1)} s, two ${(shared.time / 1000).toFixed(1)} s${same ? "" : ", BUT THE MODELS DIFFER"}
  times as fast: ${gain.toFixed(2)} (at least ${LEAST_GAIN})${gain >= LEAST_GAIN ? "" : ", MISSED"}
  in all the turns: ${turns.map((turn) => turn.gain.toFixed(2)).join(", ")}
  share of the work that stays on one thread: ${((100 * serial) / (serial + parallel)).toFixed(1)}%
  predicted for ${PREDICTED_THREADS} threads: ${predicted.toFixed(1)} times as fast`);
  return same && gain >= LEAST_GAIN;
}
