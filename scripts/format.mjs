// npm run format: rewrites every file as the formatters want it.
import { installPackages } from "./install.mjs";
import { run } from "./shell.mjs";
import { cppFiles, toolchain } from "./toolchain.mjs";

installPackages();
run("npx", ["biome", "check", "--write"]);
run("clang-format", ["-i", ...cppFiles()], toolchain());
