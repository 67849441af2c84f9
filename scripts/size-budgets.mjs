// How large the things that users download may be. The budgets are there to catch accidents.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { root } from "./shell.mjs";

/** @param {string | Uint8Array} content */
export const gzippedKilobytes = (content) => gzipSync(content).length / 1000;

const built = (/** @type {string} */ file) => readFileSync(join(root, file));

/**
 * What a user's bundler makes of one of the package's exports.
 * @param {string} name
 */
function bundleOf(name) {
  const stdin = { contents: `export { ${name} } from "hingelab";`, resolveDir: root };
  // The project's own tsconfig.json would send the import to the sources.
  const options = { stdin, tsconfigRaw: {}, bundle: true, minify: true };
  return buildSync({ ...options, format: "esm", write: false }).outputFiles[0].contents;
}

/**
 * Each has its budget in gzipped kilobytes, and needs dist/ and site/ to be built. Two are over budget, for the reasons in
 * docs/performance.md. The benchmark reports those as missed, and the tests hold them to their `knownOverrun`.
 */
export const SIZE_BUDGETS = {
  svc: { what: "a bundle that imports only SVC", most: 260, knownOverrun: 75, content: () => bundleOf("SVC") },
  metric: { what: "a bundle that imports only a metric", most: 10, content: () => bundleOf("confusionMatrix") },
  predict: { what: "hingelab/predict", most: 65, content: () => built("dist/predict.js") },
  page: { what: "the single-file page", most: 1200, knownOverrun: 50, content: () => built("site/index.html") },
};
