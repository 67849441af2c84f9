// Runs the steps of `npm test` and keeps the total. A step prints one line, and its output only if it fails.
import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "./shell.mjs";

/**
 * @typedef {{ passed: number, failed: number }} Counts
 * @typedef {{ ok: boolean, output: string }} Ending `output` is for a person.
 * @typedef {() => Promise<Ending & { counts?: Counts }>} Runner The counts are from its own report, if it wrote one.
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
 * @returns {Promise<Ending>}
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
export async function suite(name, runner) {
  const start = Date.now();
  const { ok, output, counts: { passed, failed } = { passed: 0, failed: 0 } } = await runner();
  record(name, start, { passed, failed: failed || Number(!ok || passed === 0) }, output);
}

/**
 * Runs a program that writes a JSON report to the file that it is given.
 * @template Report
 * @param {(file: string) => Promise<Ending>} run
 * @param {(report: Report) => Counts} count
 */
async function withReport(run, count) {
  const folder = mkdtempSync(join(tmpdir(), "hingelab-report-"));
  const file = join(folder, "report.json");
  try {
    const ending = await run(file);
    return { ...ending, counts: existsSync(file) ? count(JSON.parse(readFileSync(file, "utf8"))) : undefined };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * As WebAssembly it has no files, so its XML report comes on the console. After a failure it runs again, in words.
 * @param {...string} command
 * @returns {Runner}
 */
export function doctest(...command) {
  return async () => {
    const { ok, output } = await capture([...command, "--reporters=xml"]);
    const [, passed, failed] = /<OverallResultsTestCases successes="(\d+)" failures="(\d+)"/.exec(output) ?? [];
    const counts = passed ? { passed: Number(passed), failed: Number(failed) } : undefined;
    return { ok, counts, output: ok ? output : (await capture(command)).output };
  };
}

/**
 * @param {...string} args
 * @returns {Runner}
 */
export function vitest(...args) {
  const command = ["npx", "vitest", "run", ...args, "--reporter=default", "--reporter=json"];
  return () =>
    withReport(
      (file) => capture([...command, `--outputFile.json=${file}`]),
      (/** @type {import("vitest/node").JsonTestResults} */ report) => ({
        passed: report.numPassedTests,
        failed: report.numFailedTests,
      }),
    );
}

/**
 * @param {...string} args
 * @returns {Runner}
 */
export function playwright(...args) {
  const command = ["npx", "playwright", "test", ...args, "--reporter=list,json"];
  return () =>
    withReport(
      (file) => capture(command, { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: file }),
      (/** @type {import("@playwright/test/reporter").JSONReport} */ { stats }) => ({
        passed: stats.expected,
        failed: stats.unexpected + stats.flaky,
      }),
    );
}
