// What must hold of every linear fit, on seeded random problems.
import fc from "fast-check";
import { LinearClassifier } from "hingelab";
import { expect, test } from "vitest";
import { blobs, toSparse } from "../data.js";
import { distance } from "../support.js";
import { LOSSES, objectiveOf } from "./objective.js";

const holds = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns, endOnFailure: true });

const powerOfTen = (min, max) => fc.integer({ min: 4 * min, max: 4 * max }).map((quarters) => 10 ** (quarters / 4));

const problems = fc
  .record({
    rows: fc.integer({ min: 4, max: 50 }),
    columns: fc.integer({ min: 1, max: 5 }),
    classes: fc.integer({ min: 2, max: 4 }),
    apart: fc.constantFrom(1, 3, 12),
    seed: fc.nat(1e6),
  })
  .map(blobs);

const regularizers = fc.oneof(
  fc.record({ type: fc.constantFrom("l1", "l2"), lambda: powerOfTen(-4, 0) }),
  fc.record({ type: fc.constant("elastic-net"), l1: powerOfTen(-4, 0), l2: powerOfTen(-4, 0) }),
  fc.record({ type: fc.constant("max-norm"), radius: powerOfTen(-1, 1) }),
);

const objectives = fc
  .tuple(fc.constantFrom(...LOSSES), regularizers)
  .map(([loss, regularizer]) => ({ ...loss, regularizer }));

/** For a cap that lets the loss vanish. */
const NEGLIGIBLE = 1e-11;

function expectNear(actual, expected, share) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(share * expected + NEGLIGIBLE);
}

/** An exact fit, once its claims have been held against the objective in plain code. */
async function solve(X, y, options) {
  const model = await LinearClassifier.fit(X, y, { ...options, solver: "exact" });
  const { status, objective, lowerBound } = model.summary;
  expect(status).toBe("converged");
  expectNear(objective, objectiveOf(model, X, y), 1e-6);
  expect(lowerBound).toBeLessThanOrEqual(objective);
  expectNear(lowerBound, objective, 1e-5);
  const radius = options.regularizer.radius ?? Infinity;
  for (const row of model.weights) expect(Math.hypot(...row)).toBeLessThanOrEqual(radius * (1 + 1e-12));
  return model;
}

const changeColumn = (X, column, change) => X.map((row) => row.with(column, change(row[column])));

test("with one column rescaled, the exact solver converges, and no model that we know beats its bound", () =>
  holds(250, problems, objectives, powerOfTen(-8, 8), fc.nat(), async ({ X, y }, options, factor, choice) => {
    const column = choice % X[0].length;
    const rescaled = changeColumn(X, column, (value) => value * factor);
    const [plain, model] = [await solve(X, y, options), await solve(rescaled, y, options)];
    // The plain model carries over: whole to a larger column, and without that column if it is smaller.
    const carried = plain.weights.map((row) => row.with(column, factor >= 1 ? row[column] / factor : 0));
    const rival = objectiveOf({ ...plain, weights: carried }, rescaled, y);
    expect(model.summary.lowerBound).toBeLessThanOrEqual(rival * (1 + 1e-9));
  }));

test("other units for all the columns and the regulariser give the same optimum", () =>
  holds(100, problems, objectives, powerOfTen(-8, 8), async ({ X, y }, options, factor) => {
    const powers = { lambda: options.regularizer.type === "l1" ? 1 : 2, l1: 1, l2: 2, radius: -1 };
    const regularizer = Object.fromEntries(
      Object.entries(options.regularizer).map(([key, value]) => [
        key,
        key in powers ? value * factor ** powers[key] : value,
      ]),
    );
    const converted = await solve(
      X.map((row) => row.map((value) => value * factor)),
      y,
      { ...options, regularizer },
    );
    expectNear(converted.summary.objective, (await solve(X, y, options)).summary.objective, 1e-6);
  }));

test("a column moved by a million gives the same optimum", () =>
  holds(100, problems, objectives, fc.nat(), async ({ X, y }, options, choice) => {
    const moved = await solve(
      changeColumn(X, choice % X[0].length, (value) => value + 1e6),
      y,
      options,
    );
    expectNear(moved.summary.objective, (await solve(X, y, options)).summary.objective, 1e-6);
  }));

test("one cell of a million, as a missing value may be written, does not defeat the exact solver", () =>
  holds(60, problems, objectives, async ({ X, y }, options) => {
    await solve(X.with(1, X[1].with(0, 999_999)), y, options);
  }));

test("at every step the exact solver's model is its best so far, and its bound is below the optimum", () =>
  holds(40, problems, objectives, async ({ X, y }, options) => {
    const optimum = objectiveOf(await solve(X, y, options), X, y);
    const session = await LinearClassifier.start(X, y, { ...options, solver: "exact" });
    expect(session.model().weights.every((row) => row.every((weight) => weight === 0))).toBe(true);
    for (let best = objectiveOf(session.model(), X, y); !session.done; ) {
      session.step();
      const model = session.model();
      expect(objectiveOf(model, X, y)).toBeLessThanOrEqual(best * (1 + 1e-9));
      expect(model.summary.lowerBound).toBeLessThanOrEqual(optimum * (1 + 1e-9));
      best = objectiveOf(model, X, y);
    }
  }));

test("SGD reports its model's objective, does not diverge at its default rate, and never beats the bound", () =>
  holds(100, problems, objectives, fc.constantFrom(1, 16), async ({ X, y }, options, batchSize) => {
    const model = await LinearClassifier.fit(X, y, { ...options, batchSize, epochs: 200 });
    expect(model.summary).toMatchObject({ status: "completed", lowerBound: null });
    expectNear(model.summary.objective, objectiveOf(model, X, y), 1e-9);
    expect(model.summary.objective).toBeGreaterThanOrEqual((await solve(X, y, options)).summary.lowerBound);
  }));

test("a cap that is never reached gives the very run of no regulariser", () =>
  holds(40, problems, fc.constantFrom(...LOSSES), fc.constantFrom(null, 0.1), async ({ X, y }, loss, learningRate) => {
    const fit = (regularizer) => LinearClassifier.fit(X, y, { ...loss, learningRate, regularizer, epochs: 10 });
    const [capped, free] = [await fit({ type: "max-norm", radius: 1e6 }), await fit({ type: "none" })];
    expect([capped.weights, capped.intercepts, capped.history]).toEqual([free.weights, free.intercepts, free.history]);
  }));

const settings = fc.record({
  solver: fc.constantFrom("sgd", "exact"),
  scaling: fc.constantFrom("none", "standard", "min-max"),
  epochs: fc.constant(10),
});

test("the same numbers give the same model, sparse or dense, from zero or from a start", () =>
  holds(150, problems, objectives, settings, fc.boolean(), async ({ X, y }, objective, setting, warm) => {
    // Columns that are mostly empty or mostly full, and then one that is unused and one that is constant.
    const dense = X.map((row) => [...row.map((value, j) => (value > 1 - j / 2 ? value + 3 : 0)), 0, 7]);
    const classes = [...new Set(y)];
    const weights = classes.map((k) => dense[0].map((_, j) => Math.sin(1 + j + k) / 10));
    const from = warm ? await LinearClassifier.fromWeights({ classes, weights }) : undefined;
    const fit = (rows) => LinearClassifier.fit(rows, y, { ...objective, ...setting, from });
    const [expected, model] = [await fit(dense), await fit(toSparse(dense))];
    expect(distance(model.decisionFunction(toSparse(dense)), model.decisionFunction(dense))).toBeLessThan(1e-9);
    expect(model.scaler).toEqual(expected.scaler);
    expectNear(model.summary.objective, expected.summary.objective, setting.solver === "sgd" ? 1e-12 : 1e-7);
    // SGD takes the same steps. An exact fit with a gap of 1e-8 pins its weights to the square root of that.
    const parameters = ({ weights, intercepts }) => [...weights, intercepts];
    expect(distance(parameters(model), parameters(expected))).toBeLessThan(setting.solver === "sgd" ? 1e-12 : 1e-4);
  }));
