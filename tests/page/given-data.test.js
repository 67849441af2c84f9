import { expect, test } from "vitest";
import { toDataset } from "../../web/datasets/given.js";
import { tellingColumns } from "../../web/datasets/telling.js";
import { normals, toSparse } from "../lib/data.js";

const rows = (make) => Array.from({ length: 400 }, (_, i) => make(i));

test.each([
  ["text", (i) => "ab"[i % 2], "classification"],
  ["grades from 3 to 8", (i) => 3 + (i % 6), "classification"],
  ["forty numbered classes", (i) => 1 + (i % 40), "classification"],
  ["forty years", (i) => 1980 + (i % 40), "regression"],
  ["fractions", (i) => (i % 6) / 4, "regression"],
])("a target of %s gets its task", (_, label, task) => {
  expect(toDataset({ X: rows((i) => [i]), y: rows(label) }).task).toBe(task);
});

test.each([
  ["ragged rows", { X: [[1], [2, 3], [4], [5]] }, /row 1 is not/],
  ["numbers for rows", { X: [1, 2, 3, 4] }, /row 0 is not/],
  ["a row that is null", { X: [[1], [2], null, [5]] }, /row 2 is not/],
  ["text in a row", { X: [[1], [2], ["3"], [5]] }, /row 2, column 0/],
  ["no X", { X: undefined }, /X must be/],
  ["no y", { y: undefined }, /y has 0/],
  ["labels of two types", { y: [0, "a", 0, 1] }, /one type of label/],
  ["a damaged schema", { schema: { format: "csv" } }, /schema/],
  ["another table's schema", { schema: { format: "libsvm", indexBase: 1, columns: 2 } }, /does not make the columns/],
])("data with %s is refused", (_, fault, message) => {
  const given = { X: [[1], [2], [4], [5]], y: [0, 1, 0, 1], ...fault };
  expect(() => toDataset(given)).toThrow(
    expect.objectContaining({ name: "HingelabError", message: expect.stringMatching(message) }),
  );
});

test("the margin lab's first axes tell the classes apart, and spread the points", () => {
  const normal = normals(1);
  // A constant, noise, a perfect indicator, a weak signal and a strong one.
  const X = rows((i) => [0, normal(), i % 2, (i % 2) + normal(), 4 * (i % 2) + normal()]);
  for (const form of [X, toSparse(X)]) {
    expect(tellingColumns({ X: form, y: rows((i) => i % 2) }, false).slice(0, 2)).toEqual([4, 3]);
  }
  expect(tellingColumns({ X, y: X.map((row) => row[1] ** 3) }, true)[0]).toBe(1);
});
