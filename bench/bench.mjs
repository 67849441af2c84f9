// npm run bench -- [race | linear-classifiers | workers | budgets | TASK | LIBSVM-FILE]...
//   [--peers sklearn,onedal,libsvm-js,OTHER-BUILD/dist/index.js]
// docs/performance.md describes the method. It exits with 1 if a budget is missed.
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peers: { type: "string", default: "sklearn,onedal,libsvm-js" } },
});
const asked = positionals.length > 0 ? positionals : ["race", "linear-classifiers", "workers", "budgets"];

// What follows imports the built package.
await import("../scripts/build.mjs");
const { workloadsFor } = await import("./workloads.mjs");
const { race } = await import("./race.mjs");
const { measureBudgets } = await import("./budgets.mjs");
const { LINEAR_TASKS, measureLinear } = await import("./linear.mjs");
const { measureWorkers, SHARED_FITS } = await import("./workers.mjs");

/** The tasks of a group that were asked for, by their own names or by the group's. */
const askedOf = (/** @type {string} */ group, /** @type {object} */ tasks) =>
  Object.keys(tasks).filter((name) => asked.includes(name) || asked.includes(group));
const linearTasks = askedOf("linear-classifiers", LINEAR_TASKS);
const sharedFits = askedOf("workers", SHARED_FITS);
const notRaced = ["budgets", "linear-classifiers", "workers", ...linearTasks, ...sharedFits];
const raced = asked.filter((name) => !notRaced.includes(name));

await race(raced.flatMap(workloadsFor), values.peers.split(","));
for (const name of linearTasks) if (!(await measureLinear(name))) process.exitCode = 1;
for (const name of sharedFits) if (!(await measureWorkers(name))) process.exitCode = 1;
if (asked.includes("budgets") && !(await measureBudgets())) process.exitCode = 1;
