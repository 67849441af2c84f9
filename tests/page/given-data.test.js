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

test("the margin lab's first axes tell the classes apart, and spread the points", () => {
  const normal = normals(1);
  // A constant, noise, a perfect indicator, a weak signal and a strong one.
  const X = rows((i) => [0, normal(), i % 2, (i % 2) + normal(), 4 * (i % 2) + normal()]);
  for (const form of [X, toSparse(X)]) {
    expect(tellingColumns({ X: form, y: rows((i) => i % 2) }, false).slice(0, 2)).toEqual([4, 3]);
  }
  expect(tellingColumns({ X, y: X.map((row) => row[1] ** 3) }, true)[0]).toBe(1);
});
