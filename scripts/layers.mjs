// The rule that imports point one way.
import { posix } from "node:path";
import ts from "typescript";

/** From the top down. A folder may import from those below it, and from one beside it that does not import back. */
const LAYERS = [
  ["web"],
  ["web/embed"],
  ["web/app"],
  ["web/lessons"],
  ["web/labs"],
  ["web/ui", "web/plots", "web/datasets"],
  ["web/lib"],
  ["cpp/predict"],
  ["cpp/bindings"],
  ["cpp/hingelab/models"],
  ["cpp/hingelab/family", "cpp/hingelab/probability"],
  ["cpp/hingelab/linear", "cpp/hingelab/dual"],
  ["cpp/hingelab/gram"],
  ["cpp/hingelab/kernel"],
  ["cpp/hingelab/data"],
  ["cpp/hingelab/core"],
];

/** The lower layers have one door each: the page enters the library, and the library the bindings, by these names. */
const DOORS = new Map([
  ["hingelab", { path: "web/lib/index.ts", opensFor: (/** @type {string} */ folder) => folder !== "web/lib" }],
  ["#wasm", { path: "cpp/bindings/core.js", opensFor: (/** @type {string} */ folder) => folder === "web/lib" }],
]);

const folderOf = (/** @type {string} */ path) => /^(cpp\/hingelab|cpp|web)(\/[^/]+(?=\/))?/.exec(path)?.[0] ?? path;
const depthOf = (/** @type {string} */ folder) => LAYERS.findIndex((layer) => layer.includes(folder));

/**
 * The project's own files that a source file imports, each with the name under which it does.
 * @param {string} file
 * @param {string} text
 */
function importsOf(file, text) {
  const beside = (/** @type {string} */ name) => posix.join(posix.dirname(file), name);
  if (file.startsWith("cpp/")) {
    return Array.from(text.matchAll(/^#include (?:"(.+)"|<((?:hingelab|emscripten)\b.*)>)/gm), ([, quoted, angled]) => {
      const name = quoted ?? angled;
      if (name.startsWith("emscripten")) return { name, path: `cpp/bindings/${name}` };
      return { name, path: /^(hingelab|bindings)\//.test(name) ? `cpp/${name}` : beside(name) };
    });
  }
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName: name }) => {
    const path = name.startsWith(".") ? beside(name) : DOORS.get(name)?.path;
    return path && /^(cpp|web)\//.test(path) ? [{ name, path }] : [];
  });
}

/**
 * A sentence for each import that points the wrong way.
 * @param {Record<string, string>} sources Each file's text, by its path from the root.
 */
export function wrongImports(sources) {
  const edges = Object.entries(sources).flatMap(([file, text]) =>
    importsOf(file, text)
      .map(({ name, path }) => ({ file, name, from: folderOf(file), to: folderOf(path) }))
      .filter(({ name, from, to }) => from !== to || DOORS.has(name)),
  );
  const unplaced = [...new Set(Object.keys(sources).map(folderOf))].filter((folder) => depthOf(folder) < 0);
  const faults = edges.flatMap(({ file, name, from, to }) => {
    const fault = (/** @type {string} */ why) => [`${file} imports ${name}, but ${why}.`];
    const door = DOORS.get(name);
    if (door) return door.opensFor(from) ? [] : fault(`that name is not for ${from}`);
    if (to === "web/lib" && from.startsWith("web")) return fault('the page may use only "hingelab"');
    if (depthOf(to) >= 0 && depthOf(to) < depthOf(from)) return fault(`${to} is above ${from}`);
    const mutual = depthOf(to) === depthOf(from) && edges.some((other) => other.from === to && other.to === from);
    return mutual ? fault(`${to} also imports from ${from}`) : [];
  });
  return [...unplaced.map((folder) => `${folder} has no place among the layers in scripts/layers.mjs.`), ...faults];
}
