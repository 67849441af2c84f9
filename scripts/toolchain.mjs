// Finds or installs the C++ toolchain, and builds with it.
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { conda, condaEnvironment } from "./install.mjs";
import { filesUnder, root, run, stop, which } from "./shell.mjs";

const PACKAGES = ["emscripten=4.0.9", "eigen=5.0.1", "xsimd=14", "doctest=2", "cmake", "ninja", "clang-tools=21"];

const NOTHING_INSTALLED = `Hingelab needs a C++ toolchain. Install one of these, then run the command again:
  - micromamba, mamba or conda; everything else is then installed for you
  - Emscripten 4 or later, CMake, Ninja, Eigen and xsimd; the tests also need doctest and Clang with its tools`;

/**
 * conda-forge pins a Binaryen that is too old for an -O3 link, so the optimiser comes from Binaryen's npm package.
 * @param {string} folder
 */
function installBinaryen(folder) {
  const home = join(folder, "binaryen");
  rmSync(home, { recursive: true, force: true });
  mkdirSync(join(home, "bin"), { recursive: true });
  run("npm", ["install", "--silent", "--prefix", home, "binaryen@123.0.0"]);
  const tools = join(home, "node_modules/binaryen/bin");
  for (const tool of readdirSync(tools)) symlinkSync(join(tools, tool), join(home, "bin", tool));
  symlinkSync(join(folder, "bin/wasm-emscripten-finalize"), join(home, "bin/wasm-emscripten-finalize"));
}

/**
 * The environment variables under which the compilers, CMake and the linters are found.
 * @returns {NodeJS.ProcessEnv}
 */
export function toolchain() {
  if (!conda) return which("emcmake") ? process.env : stop(NOTHING_INSTALLED);
  const folder = condaEnvironment("toolchain-1", PACKAGES, installBinaryen);
  const [emscripten] = readdirSync(join(folder, "lib")).filter((name) => name.startsWith("emscripten"));
  return {
    ...process.env,
    PATH: [join(folder, "lib", String(emscripten)), join(folder, "bin"), process.env.PATH].join(delimiter),
    CMAKE_PREFIX_PATH: folder,
    EM_LLVM_ROOT: join(folder, "bin"),
    EM_BINARYEN_ROOT: join(folder, "binaryen"),
    EM_NODE_JS: join(dirname(process.execPath), "node"),
  };
}

/**
 * The commands that build targets of a preset in CMakePresets.json, into build/<preset>.
 * @param {"wasm" | "sanitized"} preset
 * @param {...string} targets
 */
export function buildCommands(preset, ...targets) {
  const configure = [...(preset === "wasm" ? ["emcmake"] : []), "cmake", "--preset", preset];
  const build = ["cmake", "--build", join("build", preset), "--target", ...targets];
  return existsSync(join(root, "build", preset, "build.ninja")) ? [build] : [configure, build];
}

/** @param {Parameters<typeof buildCommands>} what */
export function buildCpp(...what) {
  const env = toolchain();
  for (const [program, ...args] of buildCommands(...what)) run(program, args, env);
}

/** Every C++ file of the project, from its root. */
export function cppFiles() {
  return ["cpp", "tests", "docs"].flatMap(filesUnder).filter((file) => /\.(h|cpp)$/.test(file));
}
