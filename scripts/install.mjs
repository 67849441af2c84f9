// Installs what is missing: npm packages and conda-forge environments.
import { existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, root, run, stop, which } from "./shell.mjs";

export const conda = which("micromamba", "mamba", "conda");

export function installPackages() {
  const changed = (/** @type {string} */ path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) run("npm", ["ci", "--ignore-scripts"]);
}

/**
 * The folder of a conda-forge environment in the user's cache, made on first use.
 * @param {string} name Change it whenever `packages` changes.
 * @param {string[]} packages
 * @param {(folder: string) => void} [finish] More set-up; an interrupted install starts again.
 */
export function condaEnvironment(name, packages, finish) {
  const folder = join(cacheFolder, name);
  const complete = join(folder, ".complete");
  if (existsSync(complete)) return folder;
  if (!conda) stop(`Install micromamba, mamba or conda, which this command needs for ${packages.join(", ")}.`);
  console.log(`Installing ${packages.join(", ")} into ${folder}`);
  run(conda, [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    folder,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  ]);
  finish?.(folder);
  writeFileSync(complete, "");
  return folder;
}
