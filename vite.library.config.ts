// The library, as one ES module with the WebAssembly inside it.
import { defineConfig } from "vite";

export default defineConfig({
  build: {
    target: "es2022",
    lib: { entry: "web/lib/index.ts", formats: ["es"], fileName: "index" },
    // Readable stack traces; a consumer's bundler minifies.
    minify: false,
  },
});
