// Bundles the package into dist/ and the page into site/, from a module that is already compiled.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, runnerImport, transformWithOxc } from "vite";
import { noticesFor } from "./notices.mjs";
import { root, run } from "./shell.mjs";

/**
 * Emscripten's module names the address of its WebAssembly file, and never uses it. That must go before Vite sees it,
 * or Vite would put the file in a second time.
 * @type {import("vite").Plugin}
 */
const withoutAddress = {
  name: "without-address",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("/build/wasm/core.js") ? transformWithOxc(code, id, { define: { "import.meta.url": '""' } }) : null,
};

/**
 * Papa Parse is CommonJS, and the call that would wrap it has no mark by which a user's bundler could drop it.
 * @type {import("vite").Plugin}
 */
const droppableParser = {
  name: "droppable-parser",
  enforce: "pre",
  transform: (code, id) =>
    id.includes("/node_modules/papaparse/")
      ? `export default /* @__PURE__ */ ((module, exports, define) => {${code}\nreturn module.exports;})({}, {});`
      : null,
};

/**
 * @param {string} entry
 * @param {"es" | "iife"} format
 * @param {import("vite").Plugin[]} plugins
 */
async function bundle(entry, format, plugins = []) {
  // A module keeps its lines, since Node prints the whole line of an uncaught error, and the marks by which a user's
  // bundler drops what is not imported.
  const isModule = format === "es";
  const result = await build({
    root,
    logLevel: "warn",
    plugins: [withoutAddress, droppableParser, ...plugins],
    // Temml warns in a host page with no doctype, about a function of its own that we do not call.
    define: { "document.compatMode": '"CSS1Compat"' },
    build: {
      write: false,
      minify: false,
      lib: { entry, formats: [format], name: "hingelab" },
      rolldownOptions: {
        output: {
          minify: { mangle: { keepNames: { class: true, function: false } }, codegen: { removeWhitespace: !isModule } },
          comments: { annotation: isModule, legal: false, jsdoc: false },
        },
      },
    },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput[]} */ (result)[0].output[0];
}

/**
 * The element shares the package's one module instance.
 * @type {import("vite").Plugin}
 */
const sharedLibrary = {
  name: "shared-library",
  enforce: "pre",
  resolveId: (id) => (id.endsWith("/web/lib/index.ts") ? { id: "./index.js", external: true } : null),
};

/**
 * Makes a script that means the same in a page of any encoding, and that cannot end the element that it is put in.
 * The minifier's own option for this leaves out tagged templates, which is where Lit has its text.
 * @param {string} code
 */
function inert(code) {
  const escaped = (/** @type {string} */ sign) => {
    const digits = Number(sign.codePointAt(0)).toString(16).padStart(4, "0");
    // A pair of escapes may not stand in a name, and Temml has names such as a script A.
    return digits.length > 4 ? `\\u{${digits}}` : `\\u${digits}`;
  };
  return code.replace(/\P{ASCII}/gu, escaped).replace(/<(?=\/?script|!--)/gi, escaped);
}

const [library, predict, element, script] = await Promise.all([
  bundle("web/lib/index.ts", "es"),
  bundle("web/lib/predict.ts", "es"),
  bundle("web/embed/element.ts", "es", [sharedLibrary]),
  bundle("web/embed/script.ts", "iife"),
]);
/** @type {{ module: typeof import("../web/embed/files.ts") }} */
const { module: files } = await runnerImport(join(root, "web/embed/files.ts"));

const notices = noticesFor(script.moduleIds);
const licences = `${readFileSync(join(root, "LICENSE"), "utf8")}\n${notices}`.replaceAll("*/", "* /");
// The notices travel inside the script, since a teacher's copy of it has no file beside it.
const classic = `(function hingelabScript(){${inert(`/*! Hingelab\n${licences}*/\n${script.code}`)}})();`;
const page = '<hinge-app><hinge-embed-dialog slot="tools"></hinge-embed-dialog></hinge-app>';
const shared = {
  "hinge-lab.js": classic,
  "hinge-lab-widget.js": files.widgetFile(classic),
  "THIRD-PARTY-NOTICES.md": notices,
};

for (const [folder, contents] of Object.entries({
  dist: { ...shared, "index.js": library.code, "predict.js": predict.code, "element.js": element.code },
  site: { ...shared, "index.html": files.htmlFile(classic, "Hingelab", page) },
})) {
  mkdirSync(join(root, folder), { recursive: true });
  for (const [name, text] of Object.entries(contents)) writeFileSync(join(root, folder, name), text);
}
rmSync(join(root, "dist/types"), { recursive: true, force: true });
run("npx", ["tsc", "--project", "tsconfig.types.json"]);
