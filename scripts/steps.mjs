// Runs the steps of `npm test` and keeps the total. A step prints one line, and its output only if it fails.
import { spawn } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { root } from "./shell.mjs";

/**
 * @typedef {{ passed: number, failed: number }} Counts
 * @typedef {{ command: string[], summary: RegExp }} Runner `summary` finds the lines that say "N passed" or "N failed".
 */

const total = { passed: 0, failed: 0 };

/** Makes the total the last line however the process ends. A failed install counts as a failure. */
export function reportAtExit() {
  process.on("exit", (code) => {
    const failed = total.failed || Number(code !== 0);
    console.log(`${total.passed} passed, ${failed} failed`);
    process.exitCode = Number(failed > 0);
  });
}

/**
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<{ ok: boolean, output: string }>}
 */
function capture([program, ...args], env) {
  return new Promise((resolve) => {
    let output = "";
    const child = spawn(program, args, { cwd: root, env, stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        output += text;
      });
    }
    child.on("error", (error) => resolve({ ok: false, output: error.message }));
    child.on("close", (code, signal) => resolve({ ok: code === 0, output: signal ? `${output}\n${signal}` : output }));
  });
}

/**
 * @param {string} name
 * @param {number} start
 * @param {Counts} counts
 * @param {string} output
 */
function record(name, start, { passed, failed }, output) {
  total.passed += passed;
  total.failed += failed;
  if (failed > 0) console.log(`\n${output.trimEnd()}\n`);
  const share = passed + failed > 1 ? `: ${passed} of ${passed + failed}` : "";
  console.log(`${failed > 0 ? "FAIL" : "ok  "}  ${name}${share} (${Math.round((Date.now() - start) / 1000)} s)`);
}

/**
 * Runs commands in turn, counts them as one test, and says whether all succeeded.
 * @param {string} name
 * @param {string[][]} commands
 * @param {NodeJS.ProcessEnv} [env]
 */
export async function check(name, commands, env) {
  const start = Date.now();
  let result = { ok: true, output: "" };
  for (const command of commands) if (result.ok) result = await capture(command, env);
  record(name, start, { passed: Number(result.ok), failed: Number(!result.ok) }, result.output);
  return result.ok;
}

/**
 * Counts each test that a runner reports. A runner that crashes, leaks or finds no test adds a failure.
 * @param {string} name
 * @param {Runner} runner
 */
export async function suite(name, { command, summary }) {
  const start = Date.now();
  const { ok, output } = await capture(command);
  const lines = stripVTControlCharacters(output).match(summary)?.join(" ") ?? "";
  const [passed, failed] = [/(\d+) passed/, /(\d+) failed/].map((count) => Number(count.exec(lines)?.[1] ?? 0));
  record(name, start, { passed, failed: failed || Number(!ok || passed === 0) }, output);
}

/** @param {...string} command */
export const doctest = (...command) => ({ command, summary: /^\[doctest\] test cases:.*/gm });

/** @param {string} project */
export const vitest = (project) => ({
  command: ["npx", "vitest", "run", "--project", project],
  summary: /^ +Tests +\d.*/gm,
});

/** @param {string} project */
export const playwright = (project) => ({
  command: ["npx", "playwright", "test", "--project", project],
  summary: /^ +\d+ (passed|failed)\b.*/gm,
});
