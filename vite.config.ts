// The page, as a static site that works under any sub-path.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { typeset } from "./scripts/typeset.mjs";

/** The page and the tests import the library by its public name, as its users do. */
export const alias = { hingelab: fileURLToPath(new URL("web/lib/index.ts", import.meta.url)) };

export default defineConfig({
  root: "web",
  base: "./",
  resolve: { alias },
  plugins: [typeset()],
  build: { outDir: "../site", emptyOutDir: true, target: "es2022", chunkSizeWarningLimit: 2000 },
});
