import { LinearClassifier, trainTestSplit } from "hingelab";
import { describe, expect, test } from "vitest";
import { blobs, bundled, toSparse } from "../data.js";
import { distance, refusal, sum, warningCodes } from "../support.js";

const { X, y } = blobs({ rows: 150, columns: 12, classes: 3 });
const PENALTIES = [
  { type: "l2", lambda: 0.03 },
  { type: "l1", lambda: 0.03 },
  { type: "elastic-net", l1: 0.02, l2: 0.02 },
  { type: "max-norm", radius: 1 },
];

/** The objective, from the formulas. */
function objectiveOf({ weights, intercepts, options: { loss, delta, regularizer } }) {
  const dataLoss = sum(X, (x, i) => {
    const scores = weights.map((row, k) => intercepts[k] + sum(row, (weight, j) => weight * x[j]));
    if (loss === "one-vs-rest") return sum(scores, (score, k) => Math.max(0, delta - (k === y[i] ? score : -score)));
    return sum(scores, (score, k) => (k === y[i] ? 0 : Math.max(0, score - scores[y[i]] + delta)));
  });
  const { l1 = 0, l2 = 0 } = { [regularizer.type]: regularizer.lambda, ...regularizer };
  return dataLoss / X.length + sum(weights, (row) => sum(row, (w) => l1 * Math.abs(w) + (l2 * w * w) / 2));
}

const zeros = ({ weights }) => sum(weights, (row) => sum(row, (weight) => weight === 0));

describe.each(["weston-watkins", "one-vs-rest"])("%s", (loss) => {
  test.each(PENALTIES)("$type: both solvers report their objective, and SGD is within 1%", async (regularizer) => {
    const options = { loss, regularizer, delta: 2 };
    const exact = await LinearClassifier.fit(X, y, { ...options, solver: "exact" });
    const descended = await LinearClassifier.fit(X, y, options);
    expect([exact.summary.status, descended.summary.status]).toEqual(["converged", "completed"]);
    for (const model of [exact, descended]) {
      expect(model.summary.objective).toBeCloseTo(objectiveOf(model), 9);
      expect(model.summary.dataLoss + model.summary.regularizationLoss).toBe(model.summary.objective);
      expect(model.losses(X, y).objective).toBeCloseTo(objectiveOf(model), 9);
      expect(model.summary.objective).toBeGreaterThanOrEqual(exact.summary.lowerBound);
      for (const row of model.weights) expect(Math.hypot(...row)).toBeLessThan((regularizer.radius ?? 9) + 1e-9);
      expect(zeros(model) > 0).toBe(["l1", "elastic-net"].includes(regularizer.type));
    }
    expect(exact.summary.objective / exact.summary.lowerBound).toBeLessThan(1 + 1e-5);
    expect(descended.summary.objective / exact.summary.objective).toBeLessThan(1.01);
  });
});

test("the default settings pass 95% on held-out digits", async () => {
  const digits = bundled("digits");
  const { train, test } = trainTestSplit(digits.X, digits.y);
  const model = await LinearClassifier.fit(train.X, train.y, { scaling: "min-max" });
  expect(model.score(test.X, test.y)).toBeGreaterThan(0.95);
});

test.each([1e-6, 1e6])("the default rate suits data times %d, far from the origin", async (factor) => {
  const options = { regularizer: { type: "none" }, epochs: 50 };
  const moved = X.map((row) => row.map((value) => (value + 1000) * factor));
  const [plain, other] = await Promise.all([X, moved].map((rows) => LinearClassifier.fit(rows, y, options)));
  expect(other.summary.objective).toBeCloseTo(plain.summary.objective, 3);
});

test.each(PENALTIES)("sparse rows give the dense rows' model: $type", async (regularizer) => {
  const holed = X.map((row) => row.map((value) => (value > 0.5 ? value : 0)));
  const fit = (rows) => LinearClassifier.fit(rows, y, { regularizer, epochs: 20 });
  expect(distance((await fit(toSparse(holed))).weights, (await fit(holed)).weights)).toBeLessThan(1e-9);
});

test("a seed gives one model, and another seed another", async () => {
  const [first, again, other] = await Promise.all([7, 7, 8].map((seed) => LinearClassifier.fit(X, y, { seed })));
  expect(again.weights).toEqual(first.weights);
  expect(other.weights).not.toEqual(first.weights);
});

test.each([100, 1e300])("a rate of %d diverges, and the status and the history show it", async (learningRate) => {
  const options = { learningRate, epochs: 1, batchSize: 50, regularizer: { type: "l1", lambda: 1e-3 } };
  const model = await LinearClassifier.fit(X, y, options);
  expect(model.summary.status).toBe("diverged");
  expect(warningCodes(model)).toEqual(["diverged"]);
  expect(model.history.at(-1).dataLoss).toBeGreaterThan(model.history[0].dataLoss);
  expect(model.history.flatMap(Object.values).every(Number.isFinite)).toBe(true);
});

test("given weights give the hinge terms of the worked example", async () => {
  const given = { classes: ["cat", "dog", "boat"], weights: [[13], [-7], [11]] };
  const model = await LinearClassifier.fromWeights(given, { delta: 10 });
  expect(model.classes).toEqual(["boat", "cat", "dog"]);
  expect(model.decisionFunction([[1]])).toEqual([[11, 13, -7]]);
  expect(model.losses([[1]], ["cat"])).toEqual({
    dataLoss: 8,
    regularizationLoss: 0,
    objective: 8,
    terms: [[8, 0, 0]],
  });
});

test("the exact solver refuses a problem past its size, and names the way round", async () => {
  const wide = blobs({ rows: 4, columns: 2000 });
  await expect(LinearClassifier.fit(wide.X, wide.y, { solver: "exact" })).rejects.toThrow(refusal("limit", /"sgd"/));
});
