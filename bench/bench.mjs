// npm run bench -- [race | budgets | TASK | LIBSVM-FILE]... [--peers sklearn,onedal,libsvm-js]
// docs/performance.md describes the method. It exits with 1 if a budget is missed.
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peers: { type: "string", default: "sklearn,onedal,libsvm-js" } },
});
const asked = positionals.length > 0 ? positionals : ["race", "budgets"];

// What follows imports the built package.
await import("../scripts/build.mjs");
const { workloadsFor } = await import("./workloads.mjs");
const { race } = await import("./race.mjs");
const { measureBudgets } = await import("./budgets.mjs");

await race(asked.filter((name) => name !== "budgets").flatMap(workloadsFor), values.peers.split(","));
if (asked.includes("budgets") && !(await measureBudgets())) process.exitCode = 1;
