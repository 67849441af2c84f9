// npm start: compiles what has changed and serves the page. Arguments go to Vite, as in `npm start -- --port 8000`.
import { installPackages } from "./install.mjs";
import { run } from "./shell.mjs";
import { buildCpp } from "./toolchain.mjs";

installPackages();
buildCpp("wasm", "core");
run("npx", ["vite", ...process.argv.slice(2)]);
