// Times each workload beside the peers, and prints how many times faster Hingelab is.
import { groups, mean, min } from "d3-array";
import { findPeer, runHingelab } from "./runners.mjs";

/** @typedef {import("./runners.mjs").Result} Result */

/**
 * An error rate may be higher by 0.002, or by 0.005 where the folds differ. An objective or RMSE may be 0.2% higher.
 * @param {string} task
 * @param {Result} ours
 * @param {Result} theirs
 */
function isAsGood(task, ours, theirs) {
  const allowance = { kernel: 0.002, multiclass: 0.002, grid: 0.005 }[task] ?? 0.002 * theirs.error;
  return ours.error <= theirs.error + allowance;
}

/**
 * @param {string} name
 * @param {Result} result
 */
function line(name, { fit, predict, error }) {
  const predicting = predict ? `, predict ${predict.toFixed(1)} ms` : "";
  return `  ${name.padEnd(10)} fit ${fit.toFixed(1)} ms${predicting}, error ${error.toPrecision(4)}`;
}

/**
 * @param {import("./workloads.mjs").Workload[]} workloads
 * @param {string[]} names
 */
export async function race(workloads, names) {
  const peers = await Promise.all(names.map(async (peer) => ({ peer, ...(await findPeer(peer)) })));
  const ratios = [];
  for (const { load, ...recipe } of workloads) {
    const job = { ...recipe, ...load() };
    console.log(`${job.task}: ${job.name}, ${job.X.rows} × ${job.X.columns}`);
    const ours = await runHingelab(job);
    console.log(line("hingelab", ours));
    for (const { peer, run } of peers.filter(({ tasks }) => tasks.includes(job.task))) {
      const theirs = await run(job);
      const worse = peer === "sklearn" && !isAsGood(job.task, ours, theirs);
      console.log(`${line(peer, theirs)}: ${(theirs.fit / ours.fit).toFixed(1)}×${worse ? ", BUT OURS IS WORSE" : ""}`);
      if (worse) process.exitCode = 1;
      ratios.push({ row: `${job.task} against ${peer}`, ratio: theirs.fit / ours.fit });
      if (ours.predict) ratios.push({ row: `predict against ${peer}`, ratio: Number(theirs.predict) / ours.predict });
    }
  }
  for (const [row, all] of groups(ratios, ({ row }) => row)) {
    const geometricMean = Math.exp(Number(mean(all, ({ ratio }) => Math.log(ratio))));
    console.log(`${row}: mean ${geometricMean.toFixed(1)}×, least ${min(all, ({ ratio }) => ratio)?.toFixed(1)}×`);
  }
}
