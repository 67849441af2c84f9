import { HingelabError } from "hingelab";
import { expect } from "vitest";

/** Any form of matrix as an array of rows. */
export function rowsOf({ rows, columns, values, offsets, indices }) {
  return Array.from({ length: rows }, (_, i) => {
    if (!offsets) return Array.from(values.slice(i * columns, (i + 1) * columns));
    const row = new Array(columns).fill(0);
    for (let k = offsets[i]; k < offsets[i + 1]; k++) row[indices[k]] = values[k];
    return row;
  });
}

/** A matcher for `toThrow`. */
export const refusal = (code, message) =>
  expect.objectContaining({ name: "HingelabError", code, message: expect.stringMatching(message) });

/** The result, or null if the library refused. Any other error fails the test. */
export async function unlessRefused(action) {
  try {
    return await action();
  } catch (error) {
    if (error instanceof HingelabError) return null;
    throw error;
  }
}

export const sum = (items, term = (item) => item) => Array.from(items).reduce((all, item, i) => all + term(item, i), 0);

/** The largest difference between two lists or tables of numbers of one shape. */
export function distance(first, second) {
  const [a, b] = [first, second].map((table) => Array.from(table).flatMap((row) => (row.length ? [...row] : row)));
  expect(a.length).toBe(b.length);
  return a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);
}

export const warningCodes = ({ warnings }) => warnings.map(({ code }) => code);
