// A lab's result as plain JSON, for the page or the notebook around a figure.
import { range } from "d3-array";
import type { Matrix } from "hingelab";
import { denseRow, shapeOf } from "../datasets/rows.js";
import type { ResultOnShow } from "../labs/state/on-show.js";
import type { HingeLabResult } from "./types.js";

/** JSON has neither typed arrays nor infinity. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, each) => {
    if (ArrayBuffer.isView(each)) return Array.from(each as Float64Array);
    return each === Infinity ? "Infinity" : each;
  });
}

const plain = <T>(value: T): T => JSON.parse(toJson(value));

/** Sparse rows stay as they are, since they may be a million wide. */
const inRows = (X: Matrix): Matrix => ("offsets" in X ? X : range(shapeOf(X).rows).map((row) => denseRow(X, row)));

/** A running figure has a new result every frame, so the large parts are copied only when they are read. */
export function publicResult(lab: string, shown: ResultOnShow): HingeLabResult {
  const { status, settings, numbers, model, models = {}, samples } = shown;
  return {
    lab,
    status,
    finished: status === "finished",
    settings: plain(settings),
    numbers,
    get model() {
      return model.toJSON();
    },
    get models() {
      return Object.fromEntries(Object.entries(models).map(([name, each]) => [name, each.toJSON()]));
    },
    get data() {
      return samples ? plain({ X: inRows(samples.X), y: samples.y }) : null;
    },
  };
}
