import fc from "fast-check";
import { expect, test } from "vitest";
import { representativeRows } from "../../web/datasets/rows.js";
import { marginLab } from "../../web/labs/margin/definition.js";
import { formatNumber, formatPercent, formatSum } from "../../web/ui/format.js";
import { refusalOf } from "../../web/ui/settings.js";
import { csvFile } from "../../web/ui/table.js";
import { readTypedNumber } from "../../web/ui/typed-number.js";

test.each([
  ["1,000", 1000],
  ["1 000", 1000],
  ["12,345.5", 12345.5],
  ["2,5", 2.5],
  ["0,001", 0.001],
  ["1.000", 1],
  [" −0.5 ", -0.5],
  ["1e-3", 0.001],
  ["10⁻⁴", 1e-4],
  ["10^4", 1e4],
  ["2.5×10¹²", 2.5e12],
  ["∞", Infinity],
  ["", NaN],
  ["1,2,3", NaN],
  ["many", NaN],
])("typing %j gives %d", (text, value) => {
  expect(readTypedNumber(text)).toBe(value);
});

test("in a count, 1.000 is a thousand", () => {
  expect(readTypedNumber("1.000", true)).toBe(1000);
});

const sizes = fc
  .tuple(fc.integer({ min: 0, max: 99_999 }), fc.integer({ min: -12, max: 8 }))
  .map(([m, e]) => Number(`${m}e${e}`));

test("whatever the page writes can be typed back", () => {
  const property = fc.property(
    sizes,
    (value) => readTypedNumber(formatNumber(value, 6)) === (value >= 1e6 || value < 1e5 ? value : Math.round(value)),
  );
  fc.assert(property, { seed: 1 });
});

test("printed parts add up to their printed total, and each is near its value", () => {
  expect(formatSum([0.1234, 0.2343])).toEqual({ parts: ["0.124", "0.234"], total: "0.358" });
  const property = fc.property(sizes, sizes, (a, b) => {
    const { parts, total } = formatSum([a, b]);
    const [first, second, sum] = [...parts, total].map((text) => readTypedNumber(text));
    // Exactly, unless one part is below the total's last digit.
    const slack = Math.min(a, b) < 1e-4 * sum ? Math.min(first, second) : 0;
    expect(Math.abs(first + second - sum)).toBeLessThanOrEqual(slack + 1e-12 * sum);
    expect([first, second].map(Boolean)).toEqual([a, b].map(Boolean));
    expect(Math.max(Math.abs(first - a), Math.abs(second - b))).toBeLessThanOrEqual(0.01 * sum);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("only none is 0%, and only all is 100%", () => {
  const shares = [0, 0.0004, 0.005, 0.74, 0.994, 0.995, 637 / 640, 0.99996, 1];
  expect(shares.map((share) => formatPercent(share)).join(" ")).toBe("0% 0.04% 0.5% 74% 99% 99.5% 99.5% 99.996% 100%");
});

test("a lone sign is no formula to a spreadsheet", async () => {
  const text = await csvFile(["+", "-", "-1", "-5%", "-x", "=1"].map((label) => ({ label }))).text();
  expect(text.trim().split("\r\n")).toEqual(["label", "+", "-", "-1", "-5%", "'-x", "'=1"]);
});

test("a refused setting is told its choices or its range", () => {
  expect(refusalOf(marginLab.schema, "dataset", "moon")).toMatch(/"moon".*Choose from: .*moons/);
  expect(refusalOf(marginLab.schema, "seed", -1)).toContain("It is a whole number from 0 to 100.");
  expect(refusalOf(marginLab.schema, "kernal", "rbf")).toMatch(/no setting "kernal". Choose from: .*kernel/);
});

test("a sample of rows keeps alternating classes in proportion, and a rare class", () => {
  const y = Array.from({ length: 1000 }, (_, row) => (row === 501 ? "rare" : row % 2 ? "a" : "b"));
  const rows = representativeRows(y, 500);
  const count = (label) => rows.filter((row) => y[row] === label).length;
  expect([new Set(rows).size, count("rare")]).toEqual([500, 1]);
  expect(Math.abs(count("a") - count("b"))).toBeLessThanOrEqual(1);
});
