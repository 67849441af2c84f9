// A worker has no file to load, so the library carries its program as text. The two share one copy of the WebAssembly.
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { normalizePath } from "vite";

const pathOf = (/** @type {string} */ file) => normalizePath(fileURLToPath(new URL(`../${file}`, import.meta.url)));
const BINARY = pathOf("build/wasm/core-binary.js");
const SCRIPT = pathOf("web/lib/selection/workers/script.ts");

async function bundleWorker() {
  const { outputFiles } = await build({
    entryPoints: [pathOf("web/lib/selection/workers/main.ts")],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    define: { "import.meta.url": '""' },
  });
  return outputFiles[0].text;
}

/** @returns {import("vite").Plugin} */
export function workerScript() {
  return {
    name: "worker-script",
    async load(id) {
      if (id !== SCRIPT) return null;
      const { default: binary } = await import(pathToFileURL(BINARY).href);
      const parts = JSON.stringify((await bundleWorker()).split(binary));
      return `import binary from ${JSON.stringify(BINARY)};\nexport default () => ${parts}.join(binary);`;
    },
  };
}
