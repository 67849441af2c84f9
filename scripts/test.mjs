// npm test: installs what is missing, then runs every check. With the argument "hosts" it runs the slow hosts instead.
import { installChromium, installFirefox, installWebKit } from "./browsers.mjs";
import { installPackages } from "./install.mjs";
import { stop } from "./shell.mjs";
import { check, doctest, playwright, reportAtExit, suite, vitest } from "./steps.mjs";
import { buildCommands, cppFiles, toolchain } from "./toolchain.mjs";

const [project = "main"] = process.argv.slice(2);
if (project !== "main" && project !== "hosts") stop("Run `npm test` or `npm run test:hosts`, with no arguments.");

reportAtExit();
installPackages();
installChromium();
if (project === "hosts") for (const install of [installFirefox, installWebKit]) install();
const cpp = toolchain();

const script = (/** @type {string} */ name) => [[process.execPath, `scripts/${name}.mjs`]];
const bundle = () => check("bundle", script("bundle"));

async function sources() {
  await check("Biome", [["npx", "biome", "ci", "--error-on-warnings"]]);
  await check("clang-format", [["clang-format", "--dry-run", "--Werror", ...cppFiles()]], cpp);
  await check("import direction", script("check-imports"));
  await check("types", [["npx", "tsc"]]);
}

async function native() {
  if (!(await check("compile natively", buildCommands("sanitized", "cpp_tests"), cpp))) return;
  await suite("C++ under sanitizers", doctest("build/sanitized/tests/cpp/cpp_tests"));
}

/** Says whether there is a library and a page to test. */
async function webAssembly() {
  if (!(await check("compile to WebAssembly", buildCommands("wasm", "core", "cpp_tests"), cpp))) return false;
  const [bundled] = await Promise.all([
    bundle(),
    suite("C++ as WebAssembly", doctest(process.execPath, "build/wasm/tests/cpp/cpp_tests.cjs")),
    check("clang-tidy", script("tidy")),
  ]);
  return bundled;
}

// Compilers and linters run side by side. Vitest and Playwright each fill the cores by themselves.
const [built] =
  project === "main"
    ? await Promise.all([webAssembly(), native(), sources()])
    : [(await check("compile to WebAssembly", buildCommands("wasm", "core"), cpp)) && (await bundle())];
if (built) {
  await suite("Vitest", vitest("--project", project));
  await suite("Playwright", playwright("--project", project));
}
