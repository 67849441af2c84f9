import fc from "fast-check";
import { trainTestSplit } from "hingelab";
import { describe, expect, test } from "vitest";

const numbered = (y) => y.map((_, i) => [i, -i]);
const count = (items, wanted) => items.filter((item) => item === wanted).length;

describe("trainTestSplit", () => {
  test("puts each row in one part, with its label, and gives each class its share to within a row", () => {
    const labels = fc.array(fc.constantFrom("a", "b", "c", "__proto__"), { minLength: 2, maxLength: 80, size: "max" });
    const share = fc.double({ min: 0.01, max: 0.99, noNaN: true });
    const property = fc.property(labels, share, fc.maxSafeNat(), (y, testShare, seed) => {
      const { train, test } = trainTestSplit(numbered(y), y, { testShare, seed });
      expect([...train.indices, ...test.indices].sort((a, b) => a - b)).toEqual([...y.keys()]);
      for (const part of [train, test]) {
        expect(part.y.length).toBeGreaterThan(0);
        expect(part.X.map(([row]) => row)).toEqual([...part.indices]);
        expect(part.y).toEqual(part.X.map(([row]) => y[row]));
      }
      expect(Math.abs(test.y.length - testShare * y.length)).toBeLessThan(1);
      for (const label of new Set(y)) {
        expect(Math.abs(count(test.y, label) - (count(y, label) * test.y.length) / y.length)).toBeLessThan(1);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    ["classes", (i) => i < 8, true],
    ["classes, unstratified", (i) => i < 8, false],
    ["regression targets", (i) => i / 7, true],
  ])("holds every row out equally often over seeds: %s", (_, labelOf, stratify) => {
    const y = Array.from({ length: 20 }, (_, i) => labelOf(i));
    const held = Array.from({ length: 2000 }, (_, seed) => trainTestSplit(numbered(y), y, { seed, stratify }).test);
    const all = held.flatMap(({ indices }) => [...indices]);
    // Binomial(2000, 1/4): a mean of 500 and a standard deviation of 19.4.
    for (const row of y.keys()) expect(Math.abs(count(all, row) - 500)).toBeLessThan(4 * 19.4);
    expect(held.every((part) => count(part.y, true) === 2)).toBe(stratify && y[0] === true);
  });

  test("the same seed gives the same split, and seeds 2³² apart do not", () => {
    const y = Array.from({ length: 40 }, (_, i) => i % 2);
    const held = (seed) => trainTestSplit(numbered(y), y, { seed }).test.indices;
    expect(held(7)).toEqual(held(7));
    expect(held(undefined)).toEqual(held(0));
    expect(held(7)).not.toEqual(held(7 + 2 ** 32));
  });

  test("splits any array, with or without labels", () => {
    const records = ["a", "b", "c", "d"].map((name) => ({ name }));
    for (const parts of [trainTestSplit(records, { testShare: 0.5 }), trainTestSplit(records, [0, 0, 1, 1])]) {
      for (const { X, indices } of [parts.train, parts.test]) expect(X).toEqual(Array.from(indices, (i) => records[i]));
    }
    expect(trainTestSplit(records, { testShare: 0.5 }).test.X).toHaveLength(2);
    const { test } = trainTestSplit(Float64Array.of(0, 1, 2, 3), records, { stratify: false });
    expect(test.y).toEqual([records[test.X[0]]]);
  });

  test("dense and sparse matrices keep their form", () => {
    const y = [0, 1, 2];
    const dense = trainTestSplit({ rows: 3, columns: 2, values: [0, 5, 0, 0, 6, 7] }, y, { testShare: 0.6 }).test;
    const X = { rows: 3, columns: 2, offsets: [0, 1, 1, 3], indices: [1, 0, 1], values: [5, 6, 7] };
    const sparse = trainTestSplit(X, y, { testShare: 0.6 }).test;
    const gathered = (rows) => dense.y.flatMap((row) => rows[row]);
    const [first, second] = dense.y.map((row) => [1, 0, 2][row]);
    // biome-ignore format: a row a list
    expect(dense.X).toEqual({ rows: 2, columns: 2, values: Float64Array.from(gathered([[0, 5], [0, 0], [6, 7]])) });
    expect(sparse.X).toEqual({
      rows: 2,
      columns: 2,
      offsets: Int32Array.of(0, first, first + second),
      indices: Int32Array.from(gathered([[1], [], [0, 1]])),
      values: Float64Array.from(gathered([[5], [], [6, 7]])),
    });
  });

  test.each([
    [[[1], [2]], [0, 1], { testShare: 25 }, /"testShare" must be between 0 and 1, but it is 25/],
    [[[1], [2]], [0, 1], { testSize: 0.5 }, /Did you mean "testShare"/],
    [[[1], [2]], [0], {}, /2 rows, but y has 1/],
    [[1, 2], undefined, { stratify: true }, /there is no y/],
    [[[1]], [0], {}, /at least two rows/],
    [{ rows: 2, columns: 1, offsets: [0, 2, 1], indices: [0], values: [1] }, [0, 1], {}, /offsets must/],
  ])("refuses bad input (%#)", (X, y, options, message) => {
    expect(() => trainTestSplit(X, y, options)).toThrow(message);
  });
});
