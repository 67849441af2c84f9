// Runs clang-tidy on the C++ files named, or on all, as Emscripten compiles them. Build the "wasm" preset first.
import { execFile, execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { root } from "./shell.mjs";
import { cppFiles, toolchain } from "./toolchain.mjs";

const options = { cwd: root, env: toolchain(), maxBuffer: Infinity };
const named = process.argv.slice(2);
const waiting = named.length > 0 ? named : cppFiles().filter((file) => file.endsWith(".cpp"));

// The target and the system headers, which em++ adds by itself and so are not in compile_commands.json.
const hidden = execFileSync("em++", ["--cflags", "-msimd128", "-msse4.2", "-fwasm-exceptions"], options);
const flags = String(hidden)
  .trim()
  .split(/\s+/)
  .map((flag) => `--extra-arg=${flag}`);

async function work() {
  for (let file = waiting.pop(); file; file = waiting.pop()) {
    await promisify(execFile)("clang-tidy", ["--quiet", "-p", "build/wasm", ...flags, file], options).catch((error) => {
      console.error(error.stdout || error.message);
      process.exitCode = 1;
    });
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
