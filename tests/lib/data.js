// Data for the tests: seeded, or bundled with the page.
import { readFileSync } from "node:fs";
import { randomLcg, randomNormal } from "d3-random";

export const normals = (seed) => randomNormal.source(randomLcg(seed))();

/** Gaussian classes whose centres lie `apart` from each other along the first column. */
export function blobs({ rows = 60, columns = 2, classes = 2, apart = 2, seed = 1 } = {}) {
  const normal = normals(seed);
  const y = Array.from({ length: rows }, (_, i) => i % classes);
  return { X: y.map((k) => Array.from({ length: columns }, (_, j) => normal() + (j ? 0 : apart * k))), y };
}

/** A sine with noise. */
export function curve({ rows = 60, seed = 1 } = {}) {
  const normal = normals(seed);
  const X = Array.from({ length: rows }, (_, i) => [(6 * i) / rows]);
  return { X, y: X.map(([x]) => Math.sin(x) + 0.2 * normal()) };
}

export const bundledText = (name) =>
  readFileSync(new URL(`../../web/datasets/bundled/${name}.csv`, import.meta.url), "utf8");

export function bundled(name) {
  const rows = bundledText(name)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));
  return { X: rows.map((cells) => cells.slice(0, -1).map(Number)), y: rows.map((cells) => cells.at(-1)) };
}

export function toSparse(X) {
  const entries = X.map((row) => [...row.entries()].filter(([, value]) => value !== 0));
  const offsets = [0];
  for (const { length } of entries) offsets.push(offsets.at(-1) + length);
  const [indices, values] = [0, 1].map((part) => entries.flat().map((entry) => entry[part]));
  return { rows: X.length, columns: X[0].length, offsets, indices, values };
}
