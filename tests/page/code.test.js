// "Copy as code" gives the page's model, in the library and in scikit-learn, or says where it will differ.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import * as hingelab from "hingelab";
import { expect, test } from "vitest";
import { peerEnvironment } from "../../scripts/environments.mjs";
import { loadDataset } from "../../web/datasets/catalog.js";
import { svmCode } from "../../web/labs/code/svm.js";
import { trainerCode } from "../../web/labs/regularization/code.js";
import { regularizationLab } from "../../web/labs/regularization/definition.js";
import { problemOf, splitFor } from "../../web/labs/regularization/problem.js";
import { Run } from "../../web/labs/regularization/run.js";
import { readSettings } from "../../web/ui/settings.js";

const { LinearClassifier, OneClassSVM, SVC, SVR } = hingelab;
const AsyncFunction = (async () => {}).constructor;
/** The first use may have to install scikit-learn. */
const WITH_PYTHON = 600_000;

function runJavaScript({ code }) {
  const program = code.replace(/^import (\{.*\}) from "hingelab";/m, "const $1 = hingelab;").replace(/^console.*/m, "");
  return new AsyncFunction("hingelab", `${program} return model;`)(hingelab);
}

/** Runs each program in one Python, and gives the value of its expression. */
function runPython(programs) {
  const input = programs
    .map(([{ code }, expression]) => `${code}import json; print(json.dumps((${expression}).tolist()))\n`)
    .join("");
  const printed = execFileSync(join(peerEnvironment(), "bin/python"), { input, encoding: "utf8", stdio: "pipe" });
  return printed
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const plane = Array.from({ length: 61 * 61 }, (_, at) => [(at % 61) / 20 - 1.5, Math.floor(at / 61) / 20 - 1.5]);

test(
  "scikit-learn breaks one-vs-one ties alike, finds the same hard margin, and ends",
  async () => {
    const blobs = loadDataset("blobs", { classes: 5, rows: 60, noise: 0.8 });
    const pairs = await SVC.fit(blobs.X, blobs.y, { kernel: "linear", multiclass: "one-vs-one", tolerance: 1e-6 });
    const tied = plane.filter((point) => {
      const winners = pairs
        .decisionFunction([point])[0]
        .map((value, m) => pairs.machines[m][value > 0 ? "positive" : "negative"]);
      const votes = pairs.classes.map((label) => winners.filter((winner) => winner === label).length).sort();
      return votes.at(-1) === votes.at(-2);
    });
    expect(tied.length).toBeGreaterThan(10);

    const moons = loadDataset("moons", { rows: 40 });
    const hard = await SVC.fit(moons.X, moons.y, { C: Infinity, gamma: 2, tolerance: 1e-6 });
    const short = await SVC.fit(moons.X, moons.y, { C: 100, maxIterations: 5 });
    const [, shortCode] = svmCode(short, moons);
    expect(shortCode.code).toMatch(/# .*will differ[\s\S]*max_iter=/);

    const [votes, values] = runPython([
      [svmCode(pairs, blobs)[1], `model.predict(${JSON.stringify(tied)})`],
      [svmCode(hard, moons)[1], "model.decision_function(X)"],
      [shortCode, "model.predict(X)"],
    ]);
    expect(votes).toEqual(pairs.predict(tied));
    expect(values).toEqual(hard.decisionFunction(moons.X).map(([value]) => expect.closeTo(value, 2)));
  },
  WITH_PYTHON,
);

test("where there is no hard margin, scikit-learn gets no call that would never end", async () => {
  const xor = loadDataset("xor");
  const model = await SVC.fit(xor.X, xor.y, { kernel: "linear", C: Infinity });
  expect(svmCode(model, xor)[1].code).toMatch(/^# scikit-learn has no hard margin.*\n$/);
});

test("a fit that stopped short, or is being stepped, is made again as far as it came", async () => {
  const iris = loadDataset("iris");
  const session = await SVC.start(iris.X, iris.y, { C: 10 });
  session.step(7);
  for (const model of [session.model(), await SVC.fit(iris.X, iris.y, { C: 10, maxIterations: 9 })]) {
    expect(model.summary.status).not.toBe("converged");
    const again = await runJavaScript(svmCode(model, iris)[0]);
    expect(again.decisionFunction(iris.X)).toEqual(model.decisionFunction(iris.X));
  }
});

test(
  "scikit-learn's linear models have the optimum of the trainer on show",
  async () => {
    const cases = [
      { dataset: "iris", loss: "softmax", trainers: "l2" },
      { dataset: "moons", loss: "softmax", trainers: "l2" },
      { dataset: "iris", loss: "one-vs-rest", trainers: "l2", l2: 0.1 },
      { dataset: "moons", loss: "one-vs-rest", squared: true, trainers: "elastic-net", elasticL1: 0.1, elasticL2: 0.2 },
    ];
    const [programs, optima] = [[], []];
    for (const raw of cases) {
      const { settings } = readSettings(regularizationLab.schema, raw);
      const split = splitFor(loadDataset(raw.dataset), 1);
      const { state } = await Run.start(split, settings);
      programs.push([
        trainerCode(state, state.trainers[0])[1],
        "(model[-1] if hasattr(model, 'steps') else model).coef_",
      ]);
      const options = { ...problemOf(raw.trainers, split, settings), solver: "exact" };
      const rows = (await LinearClassifier.fit(split.train.X, split.train.y, options)).weights.map((row) => [...row]);
      const ofTwo = raw.loss === "softmax" ? rows[1].map((weight, at) => weight - rows[0][at]) : rows[1];
      optima.push(rows.length === 2 ? [ofTwo] : rows);
    }
    expect(runPython(programs)).toEqual(
      optima.map((rows) => rows.map((row) => row.map((weight) => expect.closeTo(weight, 1)))),
    );
  },
  WITH_PYTHON,
);

test(
  "ν, one class and probabilities are made again by the library, and their machines by scikit-learn",
  async () => {
    const [moons, curve, tolerance] = [loadDataset("moons", { rows: 40 }), loadDataset("noisy-curve"), 1e-6];
    const cases = [
      [await SVC.fit(moons.X, moons.y, { nu: 0.4, tolerance }), moons],
      [await SVC.fit(moons.X, moons.y, { probability: true, tolerance }), moons],
      [await OneClassSVM.fit(moons.X, { nu: 0.2, scaling: "standard", tolerance }), moons],
      [await SVR.fit(curve.X, curve.y, { nu: 0.4, C: 3, tolerance }), curve],
    ];
    for (const [model, data] of cases) {
      expect((await runJavaScript(svmCode(model, data)[0])).toJSON()).toEqual(model.toJSON());
    }
    expect(svmCode(...cases[1])[1].code).toContain("# The probabilities will differ");
    const programs = cases.map(([model, data]) => [
      svmCode(model, data)[1],
      `model.${data === curve ? "predict" : "decision_function"}(X)`,
    ]);
    const ours = cases.map(([model, data]) =>
      data === curve ? model.predict(data.X) : model.decisionFunction(data.X).flat(),
    );
    expect(runPython(programs)).toEqual(ours.map((values) => values.map((value) => expect.closeTo(value, 2))));
  },
  WITH_PYTHON,
);
