// Gives the package and the site the notices of what they bundle: those of the C++ libraries, and those that Vite
// found while it built the page, which holds every npm package that the library or the element does.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

const read = (/** @type {string} */ path) => readFileSync(join(root, path), "utf8");

export function writeNotices() {
  const packages = read("site/.vite/license.md").replace(/^.*?(?=^## )/ms, "");
  const notices = `${read("cpp/NOTICES.md")}\n# JavaScript packages\n\n${packages}`;
  for (const folder of ["dist", "site"]) writeFileSync(join(root, folder, "THIRD-PARTY-NOTICES.md"), notices);
  rmSync(join(root, "site/.vite"), { recursive: true });
}
