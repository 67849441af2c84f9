import fc from "fast-check";
import { groupFolds, shuffledFolds, stratifiedFolds, timeFolds } from "hingelab";
import { expect, test } from "vitest";

const ascending = (rows) => rows.toSorted((a, b) => a - b);
const spread = (counts) => Math.max(...counts) - Math.min(...counts);
const labels = fc.array(fc.constantFrom("a", "b", "c", "d", "e", "__proto__"), { minLength: 4, size: "medium" });

function expectPartition(folds, rows) {
  expect(ascending(folds.flatMap(({ test }) => test))).toEqual([...Array(rows).keys()]);
  for (const { train, test } of folds) {
    expect(ascending([...train, ...test])).toEqual([...Array(rows).keys()]);
    expect(test.length).toBeGreaterThan(0);
  }
}

test("folds at random test each row once and are even, in each class too if stratified", () => {
  const property = fc.property(labels, fc.integer({ min: 2, max: 4 }), fc.nat(), (y, folds, seed) => {
    const [plain, stratified] = [shuffledFolds(y.length, { folds, seed }), stratifiedFolds(y, { folds, seed })];
    for (const dealt of [plain, stratified]) {
      expectPartition(dealt, y.length);
      expect(spread(dealt.map(({ test }) => test.length))).toBeLessThan(2);
    }
    for (const label of new Set(y)) {
      expect(spread(stratified.map(({ test }) => test.filter((row) => y[row] === label).length))).toBeLessThan(2);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("folds by group never part a group, and differ by no more than the largest", () => {
  const property = fc.property(labels, fc.nat(), (groups, seed) => {
    fc.pre(new Set(groups).size >= 3);
    const folds = groupFolds(groups, { folds: 3, seed });
    expectPartition(folds, groups.length);
    for (const { train, test } of folds) {
      expect(test.filter((row) => train.some((other) => groups[other] === groups[row]))).toEqual([]);
    }
    const largest = Math.max(...groups.map((group) => groups.filter((each) => each === group).length));
    expect(spread(folds.map(({ test }) => test.length))).toBeLessThanOrEqual(largest);
  });
  fc.assert(property, { seed: 1 });
});

test("folds by time are those of scikit-learn's TimeSeriesSplit(3, gap=1)", () => {
  expect(timeFolds(11, { folds: 3, gap: 1 })).toEqual([
    { train: [0, 1, 2, 3], test: [5, 6] },
    { train: [0, 1, 2, 3, 4, 5], test: [7, 8] },
    { train: [0, 1, 2, 3, 4, 5, 6, 7], test: [9, 10] },
  ]);
});

test("folds by time sort the rows, and keep those of one time together", () => {
  const days = [30, 4, 30, 12, 4].map((day) => new Date(2020, 0, day));
  expect(timeFolds(days, { folds: 2 })).toEqual([
    { train: [1, 4], test: [3] },
    { train: [1, 4, 3], test: [0, 2] },
  ]);
});

test.each([
  [() => shuffledFolds([1, 2, 3]), /the number of rows, but it is an array/],
  [() => shuffledFolds(3), /at most the number of rows, 3/],
  [() => groupFolds([1, 1, 2, 2, 2]), /at most the number of groups, 2/],
  [() => timeFolds(5), /fewer than the number of distinct times, 5/],
  [() => timeFolds(6, { gap: 1 }), /"gap" must be less than/],
  [() => timeFolds(["1/2/2020", "2/1/2020"]), /numbers or valid Dates, but row 0/],
  [() => timeFolds(9, { seed: 1 }), /no option "seed"/],
])("a splitter refuses bad input (%#)", (split, message) => {
  expect(split).toThrow(message);
});
