// npm run build: the library into dist/ and the page into site/.
import { installPackages } from "./install.mjs";
import { buildCpp } from "./toolchain.mjs";

installPackages();
buildCpp("wasm", "core");
await import("./bundle.mjs");
