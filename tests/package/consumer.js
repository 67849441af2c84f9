// Someone else's project, outside the checkout.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { afterAll } from "vitest";
import { chromiumPath } from "../../scripts/browsers.mjs";
import { root } from "../../scripts/shell.mjs";
import { scratchFolder } from "../scratch.js";

/** Defines `answer`, which is `ANSWER` once a model has been trained. */
export const TRAIN = `
  import { SVC } from "hingelab";
  const answer = () => SVC.fit([[0], [1], [3], [4]], ["low", "low", "high", "high"]).then((model) => model.predict([[0.5], [3.5]]).join());
`;
export const ANSWER = "low,high";

export function consumer() {
  const folder = scratchFolder(afterAll);
  const write = (files) => {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
  };
  /** A failure shows what the program printed. */
  const run = (program, args, env) =>
    promisify(execFile)(program, args, { cwd: folder, env: { ...process.env, NODE_ENV: undefined, ...env } }).then(
      ({ stdout }) => stdout.trim(),
      (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
    );
  const install = (...packages) => run("npm", ["install", "--no-audit", "--no-fund", ...packages]);

  /** Packs a copy with no scripts, since `prepare` would build again under the other tests. */
  async function installTarball(...others) {
    const { scripts, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    const { prepare: _, ...kept } = scripts;
    write({ "source/package.json": JSON.stringify({ ...manifest, scripts: kept }) });
    for (const name of [...manifest.files, "LICENSE", "README.md"])
      cpSync(join(root, name), join(folder, "source", name), { recursive: true });
    await run("npm", ["pack", "./source"]);
    const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz"));
    await install(`./${tarball}`, ...others);
    return tarball;
  }

  write({ "package.json": '{ "private": true, "type": "module" }' });
  return { folder, write, run, install, installTarball };
}

/** What a page puts in its <output>. An uncaught error ends the wait. */
export async function outputOf(url) {
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    const page = await browser.newPage();
    const failure = new Promise((_, reject) => page.on("pageerror", reject));
    return await Promise.race([failure, page.goto(url).then(() => page.locator("output:not(:empty)").innerText())]);
  } finally {
    await browser.close();
  }
}
