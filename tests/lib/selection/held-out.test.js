// A search reads its answers from the solver, and passes kernel values or distances from one fit to the next.
import { gridSearch, meanSquaredError, rocAuc, SVC, SVR, shuffledFolds, stratifiedFolds, timeFolds } from "hingelab";
import { expect, test } from "vitest";
import { blobs, curve, toSparse } from "../data.js";
import { distance } from "../support.js";

const pick = (items, rows) => rows.map((row) => items[row]);
const grid = { gamma: [0.3, 3], C: [0.5, 20] };
const two = blobs({ rows: 90, apart: 1 });
const three = blobs({ rows: 90, classes: 3, apart: 1.5 });

/** Spreads each row over 60 columns, which is wide enough for a search to keep its distances. */
const widen = ({ X, y }, round = (value) => value) => ({
  X: X.map((row) => Array.from({ length: 60 }, (_, j) => round(Math.sin(j + (row[j % row.length] * j) / 40) / 4))),
  y,
});
const inUnitsOf = (unit, { X, y }) => ({ X: X.map((row) => row.map((value) => value * unit)), y });
const squaredError = { scoring: "meanSquaredError" };
const gammasFor = (unit) => ({ ...squaredError, grid: { gamma: grid.gamma.map((gamma) => gamma / unit ** 2) } });

const accuracyOf = (model, X, y) => model.score(X, y);
const areaOf = (model, X, y) => rocAuc(y, model.decisionFunction(X).flat());
const squaredErrorOf = (model, X, y) => meanSquaredError(y, model.predict(X));

test.each([
  ["two classes", SVC, two, { scoring: "rocAuc" }, areaOf],
  ["one-vs-rest", SVC, three, { options: { classWeight: "balanced" } }, accuracyOf],
  ["one-vs-one", SVC, three, { options: { multiclass: "one-vs-one" } }, accuracyOf],
  ["a regression", SVR, curve(), { scoring: "meanSquaredError" }, squaredErrorOf],
  [
    "a scaling for each fold",
    SVR,
    curve(),
    { scoring: "meanSquaredError", options: { scaling: "standard" } },
    squaredErrorOf,
  ],
  ["folds in time", SVR, curve(), { scoring: "meanSquaredError", folds: timeFolds(60, { folds: 3 }) }, squaredErrorOf],
  ["γ alone", SVR, curve(), gammasFor(1), squaredErrorOf],
  ["wide rows", SVR, widen(curve()), squaredError, squaredErrorOf],
  ["wide rows of three classes", SVC, widen(three), {}, accuracyOf],
  ["wide rows on a lattice", SVR, widen(curve(), (value) => Math.round(16 * value) / 16), squaredError, squaredErrorOf],
  ["wide, scaled rows", SVR, widen(curve()), { ...squaredError, options: { scaling: "standard" } }, squaredErrorOf],
  ...[1e-25, 1e-9, 1e9, 1e25].map((unit) => [
    `wide rows in units of ${unit}`,
    SVR,
    inUnitsOf(unit, widen(curve())),
    gammasFor(unit),
    squaredErrorOf,
  ]),
])(
  "a search of %s scores each cell as models fitted without the held-out rows do",
  async (_, Model, { X, y }, given, measure) => {
    const { folds = Model === SVR ? shuffledFolds(y.length, { folds: 3 }) : stratifiedFolds(y, { folds: 3 }) } = given;
    const settings = { grid, ...given, folds, options: { ...given.options, tolerance: 1e-5 } };
    for (const { options, scores } of (await gridSearch(Model, X, y, settings)).cells) {
      const expected = folds.map(async ({ train, test }) =>
        measure(await Model.fit(pick(X, train), pick(y, train), options), pick(X, test), pick(y, test)),
      );
      expect(distance(scores, await Promise.all(expected))).toBeLessThan(1e-4);
    }
  },
);

test.each([
  ["single precision", [0.5, 5]],
  ["a change to double precision", [0.5, 1e5]],
])("a fold's score does not depend on the folds before it, with %s", async (_, C) => {
  const { X, y } = curve({ rows: 120 });
  const folds = shuffledFolds(y.length, { folds: 3 });
  const scoresOn = async (some) =>
    (await gridSearch(SVR, toSparse(X), y, { grid: { gamma: [0.3, 3], C }, folds: some })).cells.map(
      ({ scores }) => scores,
    );
  const backwards = await scoresOn(folds.toReversed());
  expect(backwards.map((scores) => scores.toReversed())).toEqual(await scoresOn(folds));
});

test.each(["none", "standard"])(
  "a cell's score does not depend on the γ before it, with %s scaling",
  async (scaling) => {
    const { X, y } = widen(curve({ rows: 120 }));
    const scoresAt = async (gamma) =>
      (await gridSearch(SVR, X, y, { grid: { gamma, C: [0.5, 1e5] }, options: { scaling } })).cells.map(
        ({ scores }) => scores,
      );
    const gammas = [0.01, 0.07, 0.3, 1];
    const oneByOne = await Promise.all(gammas.map((gamma) => scoresAt([gamma])));
    expect(await scoresAt(gammas)).toEqual(oneByOne.flat());
  },
);

test("sparse and dense rows get the same scores, however many zeros they have", async () => {
  const { X, y } = curve();
  const padded = X.map((row) => [...row, ...Array(100).fill(0)]);
  const cellsOf = async (rows) => (await gridSearch(SVR, rows, y, { grid })).cells;
  for (const rows of [padded, widen({ X }).X]) expect(await cellsOf(toSparse(rows))).toEqual(await cellsOf(rows));
});

test("held-out labels cannot break ties among rows that the model cannot tell apart", async () => {
  // The rows are so far apart that every held-out decision value is the intercept, but for about 10⁻¹⁶.
  const X = Array.from({ length: 60 }, (_, i) => [i]);
  const y = X.map((_, i) => (Math.sin(i * i) > 0 ? 1 : 0));
  const folds = stratifiedFolds(y, { folds: 3 });
  const [{ train, test: held }, other] = folds;
  const flipped = y.map((label, i) => (held.includes(i) ? 1 - label : label));
  const areaWith = async (labels) => {
    const settings = {
      grid: { C: [1, 2] },
      options: { gamma: 37 },
      folds: [{ train, test: held }, other],
      scoring: "rocAuc",
    };
    return (await gridSearch(SVC, X, labels, settings)).cells[0].scores[0];
  };
  expect((await areaWith(y)) + (await areaWith(flipped))).toBeCloseTo(1, 12);
});
