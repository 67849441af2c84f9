import { encodeTable, encodeTableAsync, limits, readCsv, readCsvAsync, readCsvRows, SVC } from "hingelab";
import { describe, expect, test } from "vitest";
import { bundled, bundledText } from "../data.js";
import { refusal, rowsOf } from "../support.js";

const CLEAN = bundledText("iris");
const IRIS = bundled("iris");

const codes = ({ notes }) => notes.map(({ code }) => code);
const cellsOf = ({ values, categories }) => Array.from(values, (value) => categories[value] ?? "");
const firstFeature = (cells, options) =>
  readCsv(["x\ty", ...cells.map((cell) => `${cell}\ta`)].join("\n"), options).X.values;

test.each([
  ["nothing odd", CLEAN],
  ["a byte-order mark", new TextEncoder().encode(`\uFEFF${CLEAN}`)],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["semicolons and decimal commas", CLEAN.replaceAll(",", ";").replaceAll(".", ",")],
  ["tabs", CLEAN.replaceAll(",", "\t")],
  ["quoted fields", CLEAN.replace(/[^,\n]+/g, '"$&"')],
  ["empty rows", `\n${CLEAN.replaceAll("setosa\n", "setosa\n\n,,,,\n")}`],
  ["a title above the header", `Irises of the Gaspé, 1935\n\n${CLEAN}`],
  ["no header", CLEAN.replace(/.*\n/, "")],
  ["spaces around cells", CLEAN.replaceAll(",", " ,  ")],
  ["a delimiter at the end of each row", CLEAN.replaceAll("\n", ",\n")],
  ["Excel's sep= line", `sep=|\n${CLEAN.replaceAll(",", "|")}`],
  ["a row of totals and a footnote", `${CLEAN}876.5,458.6,563.7,179.9,\nSource: Fisher\n`],
  [
    "the index that pandas writes",
    CLEAN.trim()
      .split("\n")
      .map((line, i) => `${i ? i - 1 : ""},${line}`)
      .join("\n"),
  ],
])("a file with %s gives the clean table", (_, source) => {
  const { X, y } = readCsv(source);
  expect({ X: rowsOf(X), y }).toEqual(IRIS);
});

test("quoted cells keep their commas, quotes and line ends", () => {
  const { table } = readCsv('a,b\r\n"1, 2","say ""hi"""\r\n"two\r\nlines",08123', {
    types: "text",
    target: null,
    features: [],
  });
  expect(table.columns.map(cellsOf)).toEqual([
    ["1, 2", "two\r\nlines"],
    ['say "hi"', "08123"],
  ]);
});

test.each([
  [
    ["1,234.5", "2"],
    [1234.5, 2],
  ],
  [
    ["1.234,5", "2"],
    [1234.5, 2],
  ],
  [
    ["1 234", "−2"],
    [1234, -2],
  ],
  [
    ["12%", "1.1%"],
    [0.12, 0.011],
  ],
  [
    ["$3", "($4.50)", "0.72-"],
    [3, -4.5, -0.72],
  ],
  [
    ["2000-01-01", "2 Jan 2000 12:00"],
    [36526, 36527.5],
  ],
  [
    ["13/01/2000", "01/02/2000"],
    [36538, 36557],
  ],
  [
    ["36.7 mm", "40mm"],
    [36.7, 40],
  ],
])("%j is read as %j", (cells, values) => {
  expect([...firstFeature(cells)]).toEqual(values);
});

test.each([
  [["1,234", "2,345"], /Line 2 has "1,234".*Set decimal/, { decimal: "," }, 1.234],
  [["01/02/2000", "03/04/2000"], /Line 2 has "01\/02\/2000".*Set dateOrder/, { dateOrder: "month-first" }, 36527],
])("%j is ambiguous until an option settles it", (cells, message, options, value) => {
  expect(() => firstFeature(cells)).toThrow(refusal("invalid-file", message));
  expect(firstFeature(cells, options)[0]).toBe(value);
});

describe("gaps", () => {
  const text = "size,kind\n1,a\nNA,b\n?,a\n,b\n2,a\n6,b\n3,a\n";

  test("are counted, and their rows dropped", () => {
    const { X, table, rowIndices, notes } = readCsv(text);
    expect([table.columns[0].gaps, [...X.values], [...rowIndices]]).toEqual([3, [1, 2, 6, 3], [0, 4, 5, 6]]);
    expect(notes[0].message).toBe('Dropped 3 rows with gaps in "size".');
  });

  test("or filled with the mean, never with zero", () => {
    expect([...readCsv(text, { gaps: "fill" }).X.values]).toEqual([1, 3, 3, 3, 2, 6, 3]);
  });
});

test("one typo among numbers is named with its line, and makes no categories", () => {
  const text = CLEAN.replace("4.7,3.2", "4.7,3.z");
  expect(() => readCsv(text)).toThrow(refusal("invalid-file", /Line 4 has "3.z" in "sepal width/));
  expect(readCsv(text, { lenient: true }).X).toMatchObject({ rows: 149, columns: 4 });
});

test("Setosa and setosa are one class, with a note", () => {
  const data = readCsv(CLEAN.replace("setosa", "Setosa").replace("setosa", "setosa "));
  expect([data.y, codes(data)]).toEqual([IRIS.y, ["spellings-merged"]]);
});

test("a schema gives a second file the first one's features, matching columns by name", () => {
  const first = readCsv("id,Size,colour,kind\n1,1,red,a\n2,3,blue,b\n3,8,red,a\n", { gaps: "fill" });
  expect(first.featureNames).toEqual(["Size", "colour=blue", "colour=red"]);
  const schema = JSON.parse(JSON.stringify(first.schema));
  const second = readCsv("colour;size\nBlue;\n;2\ngreen;7\n", { schema });
  expect(rowsOf(second.X)).toEqual([
    [4, 1, 0],
    [2, 0, 1],
    [7, 0, 0],
  ]);
  expect(codes(second)).toEqual(["gaps-filled", "unknown-categories"]);
  expect(() => readCsv("colour,sise\nred,1\n", { schema })).toThrow(
    refusal("invalid-file", /no column "Size".*"sise"/),
  );
});

test("the target is a name or a position, and a table can be encoded again", () => {
  const { table, y } = readCsv(CLEAN, { target: "Sepal Width (cm)" });
  expect(y).toEqual(IRIS.X.map((row) => row[1]));
  expect(encodeTable(table, { target: 0, features: [-2] }).featureNames).toEqual(["petal width (cm)"]);
});

test("targetType gives labels as the file spells them, or insists on numbers", async () => {
  const text = "x,code,share,day\n1,01,10%,2024-03-30\n2,02,5%,2024-03-31\n3,01,10%,2024-03-30\n";
  const { table, y, schema } = readCsv(text, { target: "code", targetType: "text" });
  expect(y).toEqual(["01", "02", "01"]);
  expect(readCsv(text, { schema }).y).toEqual(y);
  expect(encodeTable(table, { target: "share", targetType: "text" }).y).toEqual(["10%", "5%", "10%"]);
  expect((await encodeTableAsync(table, { targetType: "text" })).y[1]).toBe("2024-03-31");
  expect(readCsv(text, { target: "share", targetType: "number" }).y).toEqual([0.1, 0.05, 0.1]);
  expect(() => readCsv(CLEAN, { targetType: "number" })).toThrow(refusal("invalid-file", /"class" holds text/));
});

test("readCsvRows gives the rows as they are written, with those that readCsv skips", () => {
  const text = "A title\nid;size\n007;1,50\n;\n008;NA\n";
  const { names, rows } = readCsvRows(text);
  expect([names, ...rows]).toEqual([
    ["id", "size"],
    { line: 3, cells: ["007", "1,50"] },
    { line: 4, cells: ["", ""] },
    { line: 5, cells: ["008", "NA"] },
  ]);
  expect([...readCsv(text, { target: null }).table.lines]).toEqual([3, 5]);
});

test("bytes are UTF-8 unless an encoding is named", () => {
  const bytes = Buffer.from("Größe,Art\n1,ä\n2,ö\n", "latin1");
  expect(() => readCsv(bytes)).toThrow(refusal("invalid-file", /not UTF-8 text\. Set encoding/));
  expect(readCsv(bytes, { encoding: "windows-1252" }).y).toEqual(["ä", "ö"]);
});

test.each([
  ["", /is empty/],
  ["a,b\n", /no rows of data/],
  ["a,b\n1,x\n2,y,3\n4,x\n", /Line 3 has 3 cells where the table has 2 columns/],
  ['a,b\n1,x\n2,"y\n4,x\n', /Line 3 opens a quote/],
  ["a,b\n1 kg,x\n20 g,y\n", /Give the column one unit/],
  ["a;b;c;d\n1,5;2.5;3.450;x\n2,5;1.5;4.100;y\n", /Line 2 has "3.450".*Set decimal/],
  ["a,b\n$1,x\n€2,y\n", /Give the column one unit/],
])("%j is refused with its cause", (text, message) => {
  expect(() => readCsv(text)).toThrow(refusal("invalid-file", message));
});

test("input past a limit is refused by name", () => {
  expect(() => readCsv(new ArrayBuffer(limits.fileBytes + 1))).toThrow(refusal("limit", /bytes in a file/));
  expect(() => readCsv("1,".repeat(limits.csvColumns + 1))).toThrow(refusal("limit", /columns in a CSV file/));
  const names = Array.from({ length: 8000 }, (_, i) => `name ${i},${i % 2}`);
  expect(() => readCsv(["a,b", ...names].join("\n"), { features: ["a"] })).toThrow(refusal("limit", /stored values/));
});

test("a quantity given to a classifier gets a message that suggests SVR", async () => {
  const { X, y } = readCsv(bundledText("breast-cancer"), { target: 0 });
  await expect(SVC.fit(X, y)).rejects.toThrow(/SVR/);
});

test("reading in slices gives the same table, reports progress and can be cancelled", async () => {
  const [text, fractions] = [bundledText("digits"), []];
  const { X } = await readCsvAsync(text, { onProgress: ({ fraction }) => fractions.push(fraction) });
  expect(rowsOf(X)).toEqual(bundled("digits").X);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
  await expect(readCsvAsync(text, { signal: AbortSignal.abort() })).rejects.toThrow(refusal("cancelled", /./));
});
