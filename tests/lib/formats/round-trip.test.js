import fc from "fast-check";
import { readCsv, readCsvRows, readLibsvm } from "hingelab";
import { expect, test } from "vitest";

// Names and words that a reader might take for more than they are.
const NAMES = ["x", "y", "dose", "total", "mean", "index", "a, b", 'the "size"', "Größe", "two words"];
const WORDS = ["total", "average", "sum", "good", "+", "-", "none", "x", "a, b", 'say "hi"', "a;b", "two\nlines", "é"];

const cellsOf = (cell) => (rows) => fc.array(cell, { minLength: rows, maxLength: rows });
const NUMBERS = [
  cellsOf(fc.integer({ min: 0, max: 1 })),
  cellsOf(fc.integer({ min: -3, max: 3000 })),
  cellsOf(fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0)),
  (rows) => fc.nat(1).map((start) => Array.from({ length: rows }, (_, i) => start + i)),
];
const words = (rows) =>
  cellsOf(fc.constantFrom(...WORDS))(rows).filter((cells) =>
    cells.some((cell) => /\w{4}/.test(cell) && cell !== "none"),
  );

const tables = fc.integer({ min: 2, max: 30 }).chain((rows) => {
  const numbers = fc.oneof(...NUMBERS.map((column) => column(rows)));
  return fc.record({
    names: fc.shuffledSubarray(NAMES, { minLength: 5, maxLength: 5 }),
    columns: fc
      .tuple(numbers, fc.array(fc.oneof(numbers, words(rows)), { minLength: 1, maxLength: 4 }))
      .chain(([first, rest]) => fc.shuffledSubarray([first, ...rest], { minLength: rest.length + 1 })),
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    lineEnd: fc.constantFrom("\n", "\r\n"),
  });
});

test("any clean table is read back whole", () => {
  const property = fc.property(tables, ({ names, columns, delimiter, lineEnd }) => {
    // A last row that alone is called "total" may really be one.
    fc.pre(!/total|sum|average/.test(columns[0].at(-1)) || columns[0].slice(0, -1).includes(columns[0].at(-1)));
    const quoted = (cell) => (/[,;"\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
    const header = names.slice(0, columns.length);
    const rows = [header, ...columns[0].map((_, row) => columns.map((column) => column[row]))];
    const text = rows.map((row) => row.map(quoted).join(delimiter) + lineEnd).join("");
    const { table } = readCsv(text, { target: null, features: [] });
    expect(table.columns.map(({ name }) => name)).toEqual(header);
    expect(table.columns.map(({ problem }) => problem).filter(Boolean)).toEqual([]);
    const back = table.columns.map(({ type, values, categories }) =>
      Array.from(values, (value) => (type === "text" ? categories[value] : value)),
    );
    expect(back).toEqual(columns);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(["\n", "\r\n", "\r"])("a long file with %j reads the same wherever its pieces are cut", (lineEnd) => {
  const cellAt = (i) => (i === 1000 ? "é\n".repeat(40_000).trim() : `é${"\nü".repeat(i % 3)}`);
  const cells = Array.from({ length: 6000 }, (_, i) => cellAt(i));
  let line = 2;
  const expected = cells.map((cell, i) => {
    const row = { cells: [String(i), cell], line };
    line += cell.split("\n").length;
    return row;
  });
  for (let shift = 1; shift <= 8; shift++) {
    const text = [`${"a".repeat(shift)},b`, ...cells.map((cell, i) => `${i},"${cell}"`)].join(lineEnd);
    expect(JSON.stringify([...readCsvRows(Buffer.from(text)).rows])).toBe(JSON.stringify(expected));
    const sparse = readLibsvm(Buffer.from(" ".repeat(shift) + `1 2:3 # é${lineEnd}`.repeat(6000)));
    expect([sparse.y.length, new Set(sparse.X.values)]).toEqual([6000, new Set([3])]);
  }
});

test("a LIBSVM value is the number that JavaScript reads", () => {
  const written = fc.stringMatching(/^\d{0,9}\.?\d{1,9}$/).filter(Number);
  const property = fc.property(written, (text) => readLibsvm(`1 1:${text}`).X.values[0] === Number(text));
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
