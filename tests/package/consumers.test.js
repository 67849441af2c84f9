// The packed tarball in each kind of project, with no configuration.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, createServer, preview } from "vite";
import { beforeAll, expect, test } from "vitest";
import webpack from "webpack";
import { root } from "../../scripts/shell.mjs";
import { ANSWER, consumer, outputOf, TRAIN } from "./consumer.js";

const { folder, write, run, installTarball } = consumer();
const tool = (name, ...args) => run(join(root, "node_modules/.bin", name), args);
const pageWith = (script) => `<!doctype html><output></output>${script}`;
const SHOW = '(text) => { document.querySelector("output").textContent = text; }';
const vite = { root: folder, configFile: false, logLevel: "error" };

let tarball;
beforeAll(async () => {
  tarball = await installTarball();
  write({
    "src/index.js": `${TRAIN} answer().then(${SHOW});`,
    "src/worker.js": `${TRAIN} answer().then(postMessage);`,
    "src/figure.js": `
      import "hingelab/element";
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      const figure = Object.assign(document.createElement("hinge-lab"), { lesson: "scores-and-hinge" });
      document.body.append(figure);
      worker.onmessage = ({ data }) => (${SHOW})([data, figure.shadowRoot.querySelector("h2").textContent]);`,
    "index.html": pageWith('<script type="module" src="src/index.js"></script>'),
    "figure.html": pageWith('<script type="module" src="src/figure.js"></script>'),
  });
});

async function served(starting, ...paths) {
  const server = await starting;
  try {
    const outputs = [];
    for (const path of paths) outputs.push(await outputOf(server.resolvedUrls.local[0] + path));
    return outputs;
  } finally {
    await server.close();
  }
}

/** The folder as it is, from a plain static server. */
async function staticPage(script) {
  write({ "static.html": pageWith(script) });
  return (await served(preview({ ...vite, build: { outDir: "." }, preview: { port: 0 } }), "static.html"))[0];
}

const BOTH_PAGES = [ANSWER, `${ANSWER},Scores, Δ and the hinge`];

test("Node", async () => {
  expect(await run(process.execPath, ["--input-type=module", "-e", `${TRAIN} console.log(await answer());`])).toBe(
    ANSWER,
  );
});

test("a worker thread of Node", async () => {
  write({ "thread.js": `${TRAIN} console.log(await answer());` });
  expect(await run(process.execPath, ["-e", 'new (require("node:worker_threads").Worker)("./thread.js")'])).toBe(
    ANSWER,
  );
});

test("Vite's dev server, with a worker and the element", async () => {
  const server = createServer({ ...vite, server: { port: 0 } }).then((made) => made.listen());
  expect(await served(server, "", "figure.html")).toEqual(BOTH_PAGES);
});

test("Vite's build, with a worker and the element", async () => {
  const input = ["index.html", "figure.html"].map((name) => join(folder, name));
  await build({ ...vite, build: { rolldownOptions: { input } } });
  expect(await served(preview({ ...vite, preview: { port: 0 } }), "", "figure.html")).toEqual(BOTH_PAGES);
});

test("webpack", async () => {
  const options = { context: folder, mode: "production", output: { path: join(folder, "webpack") } };
  const stats = await new Promise((resolve) => webpack(options, (_, result) => resolve(result)));
  expect(stats.compilation.errors).toEqual([]);
  expect(await staticPage('<script src="webpack/main.js"></script>')).toBe(ANSWER);
});

test("esbuild", async () => {
  await tool("esbuild", "src/index.js", "--bundle", "--outfile=esbuild.js");
  expect(await staticPage('<script src="esbuild.js"></script>')).toBe(ANSWER);
});

test("a bare module script", async () => {
  const code = TRAIN.replace('"hingelab"', '"./node_modules/hingelab/dist/index.js"');
  expect(await staticPage(`<script type="module">${code} answer().then(${SHOW});</script>`)).toBe(ANSWER);
});

test.each([
  ["nodenext", "nodenext"],
  ["esnext", "bundler"],
])("the types resolve with module %s and resolution %s", async (module, resolution) => {
  write({
    "typed.ts": `
      import { gridSearch, SVC } from "hingelab";
      import "hingelab/element";
      const { model } = await gridSearch(SVC, [[0], [1]], ["a", "b"], { grid: { C: [1, 10] } });
      export const labels: string[] = (await SVC.fit([[0], [1]], ["a", "b"], { from: model })).predict([[2]]);
      document.createElement("hinge-lab").settings = { C: 1 };
      await SVC.fit([[0]], [1], { kernel: "rfb" });`,
  });
  const flags = ["--strict", "--noEmit", "--target", "es2022", "--module", module, "--moduleResolution", resolution];
  const errors = await tool("tsc", ...flags, "typed.ts").catch(({ message }) => message.match(/.*error TS.*/g));
  expect(errors).toEqual([expect.stringMatching(/typed\.ts\(7,.*"rfb"/)]);
});

test("publint and attw are clean", async () => {
  expect(await tool("publint", "run", tarball, "--strict")).toContain("All good");
  const { problems } = JSON.parse(
    await tool("attw", tarball, "--profile", "esm-only", "--format", "json", "--entrypoints", ".", "element"),
  );
  const forModules = Object.values(problems)
    .flat()
    .filter(({ resolutionKind }) => !["node10", "node16-cjs"].includes(resolutionKind));
  expect(forModules).toEqual([]);
});

test("the tarball has no install script and no dependency, and carries the notices of what it bundles", () => {
  const read = (name) => readFileSync(join(folder, "node_modules/hingelab", name), "utf8");
  const { scripts, dependencies } = JSON.parse(read("package.json"));
  expect([Object.keys(scripts).filter((name) => /install/.test(name)), dependencies]).toEqual([[], undefined]);
  for (const name of ["Eigen", "xsimd", "Emscripten", "papaparse", "lit-html", "d3-scale", "Alpaydin"]) {
    expect(read("dist/THIRD-PARTY-NOTICES.md")).toContain(name);
  }
});
