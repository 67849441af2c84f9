// Bundles the library into dist/ and the page into site/, from a module that is already compiled.
import { run } from "./shell.mjs";

run("npx", ["vite", "build", "--logLevel", "warn", "--config", "vite.library.config.ts"]);
run("npx", ["tsc", "--project", "tsconfig.types.json"]);
run("npx", ["vite", "build", "--logLevel", "warn"]);
