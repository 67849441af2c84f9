// A worker has no file to load, so the library carries its program as text. The two share one copy of the WebAssembly.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { normalizePath } from "vite";

const pathOf = (/** @type {string} */ file) => normalizePath(fileURLToPath(new URL(`../${file}`, import.meta.url)));
const CORE = pathOf("build/wasm/core.js");
const SCRIPT = pathOf("web/lib/selection/workers/script.ts");

/** The WebAssembly inside Emscripten's module: the base64 that opens with its magic number. */
const BINARY = /AGFzbQ[\w+/=]+/;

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
      if (id !== CORE && id !== SCRIPT) return null;
      const core = readFileSync(CORE, "utf8");
      const [binary = ""] = BINARY.exec(core) ?? [];
      if (id === CORE)
        return `export const binary = "${binary}";\n${core.replace(new RegExp(`"${BINARY.source}"`), "binary")}`;
      const parts = JSON.stringify((await bundleWorker()).split(BINARY));
      return `import { binary } from ${JSON.stringify(CORE)};\nexport default () => ${parts}.join(binary);`;
    },
  };
}
