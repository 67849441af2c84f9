// Both ways against LIBSVM's own programs.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LinearClassifier, readLibsvm, readLibsvmModel, SVC, SVR, writeLibsvm, writeLibsvmModel } from "hingelab";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { peerEnvironment } from "../../../scripts/environments.mjs";
import { scratchFolder } from "../../scratch.js";
import { blobs, curve } from "../data.js";
import { distance, refusal } from "../support.js";

const cwd = scratchFolder(afterAll);
let programs;
beforeAll(() => {
  programs = join(peerEnvironment(), "bin");
});

const libsvm = (program, ...args) => execFileSync(join(programs, program), args.map(String), { cwd });

function svmPredict({ X, y }) {
  writeFileSync(join(cwd, "queries"), writeLibsvm(X, y));
  libsvm("svm-predict", "queries", "model", "predictions");
  return readFileSync(join(cwd, "predictions"), "utf8").trim().split("\n").map(Number);
}

/** The labels first appear out of order, which is the order that LIBSVM keeps. */
function classes(labels, seed) {
  const { X, y } = blobs({ rows: 120, columns: 3, classes: labels.length, seed });
  return { X, y: y.map((k) => labels[k]) };
}

const KERNELS = ["linear", "poly", "rbf", "sigmoid"];
const SHAPE = { C: 2, gamma: 0.05, degree: 3, coef0: 0.5 };

describe.each([
  ["two classes", SVC, (seed) => classes([1, -1], seed), { multiclass: "one-vs-one" }],
  ["four classes", SVC, (seed) => classes([7, 2, 10, -3], seed), { multiclass: "one-vs-one" }],
  ["a regression", SVR, (seed) => curve({ seed }), {}],
])("%s", (_, Model, make, options) => {
  const [training, queries] = [make(1), make(2)];

  /** Rows on which the votes tie are left out, since LIBSVM then takes its first class. */
  function expectSamePredictions(model) {
    const [ours, theirs] = [model.predict(queries.X), svmPredict(queries)];
    if (Model === SVR) return expect(distance(ours, theirs)).toBeLessThan(1e-5);
    const clear = model.decisionFunction(queries.X).map((values) => {
      const winners = model.machines.map(({ positive, negative }, m) => (values[m] > 0 ? positive : negative));
      const [first, second] = model.classes
        .map((label) => winners.filter((each) => each === label).length)
        .sort()
        .reverse();
      return first > second;
    });
    expect(clear.filter(Boolean).length).toBeGreaterThan(100);
    expect(ours.filter((_, row) => clear[row])).toEqual(theirs.filter((_, row) => clear[row]));
  }

  test.each(KERNELS)("svm-predict gives our predictions from our file: %s", async (kernel) => {
    const model = await Model.fit(training.X, training.y, { ...SHAPE, ...options, kernel });
    writeFileSync(join(cwd, "model"), writeLibsvmModel(model));
    expectSamePredictions(model);
  });

  test.each(KERNELS)("we give svm-predict's predictions from svm-train's file: %s", async (kernel) => {
    writeFileSync(join(cwd, "training"), writeLibsvm(training.X, training.y));
    const flags = { s: Model === SVR ? 3 : 0, t: KERNELS.indexOf(kernel), c: 2, g: 0.05, d: 3, r: 0.5 };
    libsvm("svm-train", ...Object.entries(flags).flatMap(([flag, value]) => [`-${flag}`, value]), "training", "model");
    const model = await readLibsvmModel(readFileSync(join(cwd, "model")));
    expect(model).toBeInstanceOf(Model);
    expectSamePredictions(model);
  });
});

test("svm-scale reads our data, and we read its", () => {
  writeFileSync(
    join(cwd, "raw"),
    writeLibsvm(
      [
        [0, 4],
        [10, 2],
        [5, 0],
      ],
      [1, 2, 1],
    ),
  );
  expect([...readLibsvm(libsvm("svm-scale", "raw")).X.values]).toEqual([-1, 1, 1, -1]);
});

test.each([
  ["scaling", SVC, [1, 2], { scaling: "standard" }, /cannot hold scaling\. Scale the data first/],
  ["text labels", SVC, ["a", "b"], {}, /must be a whole number.*Number the classes/],
  ["one-vs-rest", SVC, [1, 2, 3], {}, /cannot hold one-vs-rest.*"one-vs-one"/],
  ["a LinearClassifier", LinearClassifier, [1, 2], {}, /Train an SVC with kernel "linear"/],
])("the format cannot hold %s, and the refusal names the way round", async (_, Model, labels, options, message) => {
  const { X, y } = classes(labels);
  const model = await Model.fit(X, y, options);
  expect(() => writeLibsvmModel(model)).toThrow(refusal("unsupported", message));
});

test.each([
  ["svm_type one_class\nSV\n", "unsupported", /svm_type must be one of/],
  ["svm_type c_svc\nkernel_type precomputed\nSV\n", "unsupported", /kernel_type must be one of/],
  ["svm_type epsilon_svr\nkernel_type linear\ntotal_sv 2\nrho 0\nSV\n1 1:1\n", "invalid-file", /total_sv is 2/],
  ["1 1:0.5\n", "invalid-file", /not a LIBSVM model/],
])("%j is refused", async (text, code, message) => {
  await expect(readLibsvmModel(text)).rejects.toThrow(refusal(code, message));
});
