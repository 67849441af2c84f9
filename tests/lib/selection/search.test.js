import { accuracy, crossValidate, gridSearch, LinearClassifier, regularizationPath, SVC, SVR } from "hingelab";
import { describe, expect, test, vi } from "vitest";
import { blobs, bundled, curve } from "../data.js";
import { refusal, sum, warningCodes } from "../support.js";

// Sorted by class.
const iris = bundled("iris");

describe("crossValidate", () => {
  test("holds each row out once, in folds that keep the classes' shares, and learns the scaler without it", async () => {
    const fit = vi.spyOn(SVC, "fit");
    const { score, scores } = await crossValidate(SVC, iris.X, iris.y, { options: { scaling: "standard" } });
    const folds = fit.mock.calls.map(([, , { sampleWeight }]) => [...iris.y.keys()].filter((i) => !sampleWeight[i]));
    const models = await Promise.all(fit.mock.results.map(({ value }) => value));
    fit.mockRestore();

    expect(folds.flat().sort((a, b) => a - b)).toEqual([...iris.y.keys()]);
    for (const [f, rows] of folds.entries()) {
      expect(rows.filter((row) => iris.y[row] === "setosa")).toHaveLength(10);
      const trainingMean = sum(iris.X, ([first], i) => (rows.includes(i) ? 0 : first)) / 120;
      expect(models[f].scaler.shift[0]).toBeCloseTo(trainingMean, 12);
      expect(scores[f]).toBe(sum(rows, (row) => models[f].predict([iris.X[row]])[0] === iris.y[row]) / 30);
    }
    expect(score).toBeCloseTo(sum(scores) / 5, 12);
  });

  test("gives chance on labels that are noise, which a model can only memorise", async () => {
    const { X, y } = blobs({ rows: 400, columns: 5, apart: 0 });
    expect((await crossValidate(SVC, X, y, { options: { C: 1000, gamma: 5 } })).score).toBeLessThan(0.6);
  });

  test.each([
    [LinearClassifier, iris],
    [SVC, iris],
    [SVR, curve()],
  ])("is seeded, for class %#", async (Model, { X, y }) => {
    const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => crossValidate(Model, X, y, { seed })));
    expect(again).toEqual(first);
    expect(other.scores).not.toEqual(first.scores);
    expect(first.score).toBeGreaterThan(0.8);
  });

  test("warns of a class with fewer rows than folds", async () => {
    const { warnings } = await crossValidate(SVC, iris.X, iris.y.with(0, "rare"));
    expect(warnings).toMatchObject([{ code: "rare-class", message: expect.stringContaining('"rare" (1)') }]);
  });

  test.each([
    [{ folds: 151 }, /at most the number of rows, 150/],
    [{ folds: 1 }, /"folds"/],
    [{ options: { gama: 1 } }, /Did you mean "gamma"/],
  ])("refuses %j", async (settings, message) => {
    await expect(crossValidate(SVC, iris.X, iris.y, settings)).rejects.toThrow(refusal("invalid-option", message));
  });
});

describe("gridSearch", () => {
  const grid = { C: [10, 0.01, 1], gamma: [0.1, 100] };

  test("scores each cell as crossValidate does, and trains the best on all the rows", async () => {
    const [seen, fractions] = [[], []];
    const { cells, best, model } = await gridSearch(SVC, iris.X, iris.y, {
      grid,
      options: { scaling: "min-max" },
      onCell: (cell, index) => seen.splice(0, 0, [index, cell]),
      onProgress: ({ fraction }) => fractions.push(fraction),
    });
    expect(cells.map(({ options }) => options)).toEqual(
      grid.C.flatMap((C) => grid.gamma.map((gamma) => ({ scaling: "min-max", C, gamma }))),
    );
    for (const { options, score } of cells) {
      expect(score).toBe((await crossValidate(SVC, iris.X, iris.y, { options })).score);
    }
    expect(best.score).toBe(Math.max(...cells.map(({ score }) => score)));
    expect(model.toJSON()).toEqual((await SVC.fit(iris.X, iris.y, best.options)).toJSON());
    expect(new Map(seen)).toEqual(new Map(cells.entries()));
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  });

  test("searches regularisers and regressions", async () => {
    const regularizer = [100, 0.01].map((lambda) => ({ type: "l1", lambda }));
    const linear = await gridSearch(LinearClassifier, iris.X, iris.y, { grid: { regularizer } });
    expect(linear.best.options.regularizer.lambda).toBe(0.01);
    const { X, y } = curve();
    expect((await gridSearch(SVR, X, y, { grid: { epsilon: [5, 0.1] } })).best.options.epsilon).toBe(0.1);
  });

  test("takes a list of grids, and fits once what gives one model", async () => {
    const scoring = vi.fn((actual, predicted) => accuracy(actual, predicted));
    const grids = [
      { kernel: ["linear", "rbf"], gamma: [0.1, 1], degree: [2, 3] },
      { gamma: [1, 1], C: [1] },
    ];
    const settings = { grid: grids, options: { C: 1 }, folds: 2, scoring };
    const { cells, warnings } = await gridSearch(SVC, iris.X, iris.y, settings);
    // The models are linear, and RBF with each γ, on two folds.
    expect([cells.length, scoring.mock.calls.length]).toEqual([10, 3 * 2]);
    for (const { options, score } of cells) {
      expect(score).toBe((await crossValidate(SVC, iris.X, iris.y, { options, folds: 2 })).score);
    }
    expect(warnings).toEqual([{ code: "unused-option", message: expect.stringContaining('"grid.degree"') }]);
  });

  test("says when a fixed option gives way to the grid", async () => {
    const { warnings } = await gridSearch(SVC, iris.X, iris.y, { grid: { C: [1] }, options: { C: 2 } });
    expect(warnings).toEqual([{ code: "unused-option", message: expect.stringContaining('"options.C"') }]);
  });

  test.each([
    [{ a: [1, 2, 3], b: [9, 7, 5] }, [/best a, 3, .* larger/, /best b, 5, .* smaller/]],
    [{ a: [1, 4, 9], b: [1, 4, 9] }, []],
    [{ a: [1, 2], b: [4] }, []],
    [{ a: [3, 5, 9], b: [4] }, []],
    [{ a: [4], b: [4], c: [3, 1, 2].map((size) => ({ size })) }, [/best c.size, 1, .* smaller/]],
    [{ a: [4], b: [4], c: [0, 1, 2].map((size) => ({ size })) }, []],
    [[1, 2, 3].map((a) => ({ a: [a], b: [4] })), [/best a, 3/]],
  ])(
    "warns when the best lies on an edge that it can pass, and nothing further in is as good: %j",
    async (grid, said) => {
      const bowl = { fit: (_, __, { a, b, c }) => ({ score: () => -((a - 4) ** 2) - (b - 4) ** 2 - (c?.size ?? 0) }) };
      const { warnings } = await gridSearch(bowl, iris.X, iris.y, { grid });
      expect(warnings).toEqual(said.map((text) => ({ code: "grid-edge", message: expect.stringMatching(text) })));
    },
  );

  test("marks the cells whose fits stopped short", async () => {
    const search = await gridSearch(SVC, iris.X, iris.y, { grid: { maxIterations: [1, 1e6] } });
    expect(search.cells.map(({ stoppedShort }) => stoppedShort)).toEqual([true, false]);
    expect(search.warnings).toMatchObject([{ code: "iteration-limit", message: expect.stringMatching(/^5 of 11 /) }]);
  });

  test("leaves a cell that overflows without a score", async () => {
    const search = await gridSearch(SVC, iris.X, iris.y, { options: { kernel: "poly" }, grid: { degree: [900, 2] } });
    expect([search.cells[0].score, search.best.options.degree]).toEqual([null, 2]);
    expect(warningCodes(search)).toEqual(["overflow"]);
  });

  test("stops when cancelled", async () => {
    const controller = new AbortController();
    const onCell = vi.fn(() => controller.abort());
    const search = gridSearch(SVC, iris.X, iris.y, { grid, signal: controller.signal, onCell });
    await expect(search).rejects.toThrow(refusal("cancelled", /cancelled/));
    expect(onCell).toHaveBeenCalledOnce();
  });

  test("refuses a grid past the limit", async () => {
    const many = new Array(101).fill(1);
    const search = gridSearch(SVC, iris.X, iris.y, { grid: { C: many, gamma: many } });
    await expect(search).rejects.toThrow(refusal("limit", /10,000 cells/));
  });
});

test("a path refuses an l1Share that the default penalty would ignore", async () => {
  const path = regularizationPath(iris.X, iris.y, { l1Share: 0.2 });
  await expect(path).rejects.toThrow(refusal("invalid-option", /"elastic-net"/));
});

test("along an L1 path, the weights start at zero and their sum only grows", async () => {
  const { X, y } = blobs({ rows: 100, columns: 8 });
  const path = await regularizationPath(X, y, { lambdas: [10, 0.3, 0.03, 0.003], options: { solver: "exact" } });
  const sizes = path.map(({ model }) => sum(model.weights, (row) => sum(row, Math.abs)));
  expect(sizes[0]).toBe(0);
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  expect(path.map(({ score }) => score)).toEqual(path.map(({ model }) => model.score(X, y)));
});
