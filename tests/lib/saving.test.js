import { readFileSync } from "node:fs";
import { loadModel, readCsv, SVC } from "hingelab";
import { describe, expect, test } from "vitest";
import { blobs } from "./data.js";
import { KINDS, valuesOf } from "./models.js";
import { distance, refusal } from "./support.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), "utf8");

test.each(KINDS)("%s goes through JSON and predicts the same, bit for bit", async (_, Model, { X, y }, options) => {
  const model = await Model.fit(X, y, options);
  const again = await loadModel(JSON.stringify(model));
  expect(again).toBeInstanceOf(Model);
  expect(valuesOf(again, X)).toEqual(valuesOf(model, X));
  expect(again.predict(X)).toEqual(model.predict(X));
  expect([again.options, again.summary, again.classes]).toEqual([model.options, model.summary, model.classes]);
});

// These files never change. Each was written by hand, and the expected values follow from the formulas.
describe("format 1 opens whole", () => {
  test.each([
    // x becomes ((3 − 1) × ½, 2 × 1) = (1, 2).
    ["linear-classifier.json", [3, 2], [[1 - 4 + 0.5, 2, -1 + 2 - 0.5]], "dog"],
    // The squared distances to the three vectors are 1, 0 and 2, and γ = ln 2.
    ["svc.json", [1, 0], [[-1 + 2, -0.5 + 0.25 + 0.25, -1 + 0.25 - 0.25]], 2],
    // (x·z + 1)² is 9 and 49.
    ["svr.json", [2, 0, 3], [-0.5 * 9 + 0.5 * 49 + 1], 21],
  ])("%s", async (name, row, values, prediction) => {
    const model = await loadModel(fixture(name));
    expect(distance(valuesOf(model, [row]), values)).toBeLessThan(1e-6);
    expect(model.predict([row])).toEqual([prediction]);
    expect(model.toJSON()).toMatchObject({ ...JSON.parse(fixture(name)), version: expect.any(Number) });
  });

  test("csv-schema.json", () => {
    const { X, y } = readCsv("kind;colour;size\ncat;red;\ndog;;1,5\n", {
      schema: JSON.parse(fixture("csv-schema.json")),
    });
    expect([[...X.values], y]).toEqual([
      [2.5, 0, 1, 1.5, 1, 0],
      ["cat", "dog"],
    ]);
  });
});

test.each([
  ["a newer version", (saved) => ({ ...saved, version: 2 }), /format version 2.*Upgrade hingelab/],
  ["text that is cut short", (saved) => JSON.stringify(saved).slice(0, -9), /must be JSON/],
  ["other JSON", () => "[1]", /not a saved model/],
  ["a missing field", (saved) => ({ ...saved, machines: undefined }), /damaged.*"machines"/],
  ["a class too many", (saved) => ({ ...saved, classes: [0, 1, 2] }), /damaged/],
  ["a vector too few", (saved) => ({ ...saved, supportIndices: saved.supportIndices.slice(1) }), /damaged/],
  ["a negative γ", (saved) => ({ ...saved, options: { ...saved.options, gamma: -1 } }), /damaged.*gamma/],
])("%s is a clear error", async (_, damage, message) => {
  const { X, y } = blobs();
  const saved = (await SVC.fit(X, y)).toJSON();
  await expect(loadModel(damage(saved))).rejects.toThrow(refusal("invalid-model", message));
});
