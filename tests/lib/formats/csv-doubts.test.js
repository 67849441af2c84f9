// A row or a column is dropped, or a value changed, only when the file leaves no doubt.
import { readCsv } from "hingelab";
import { describe, expect, test } from "vitest";
import { refusal, rowsOf } from "../support.js";

const file = (text) => text.replaceAll(" / ", "\n");
const read = (text, options) => readCsv(file(text), options);
const codes = ({ notes }) => notes.map(({ code }) => code);
const lines = (count, lineAt) => Array.from({ length: count }, (_, i) => lineAt(i)).join("\n");

describe("the last rows", () => {
  test.each([
    ["rating,a,b / good,1,2 / poor,5,1 / good,2,2 / poor,6,1 / average,3,4 / average,4,4", 6],
    ["rating,a,b / good,1,2 / poor,5,6 / average,3,4", 3],
    ["a,b,y / 0,0,q / 0,0,q / 0,0,q / 0,1,q / 1,0,q / 1,1,p", 6],
    ["a,b,y / 0,0,0 / 0,0,0 / 0,0,0 / 0,1,0 / 1,0,1 / 1,1,1", 6],
    ["a,cover / 1,partial / 2,none / 7,total", 3],
    ["town,a,b / Oslo,1,2 / Bern,3,4 / New York,,", 3],
  ])("of %j are data", (text, rows) => {
    expect(read(text, { target: 0, gaps: "fill" }).y).toHaveLength(rows);
  });

  test.each([
    "shop,a,b / x,1,2 / y,5,1 / Total,6,3",
    "shop,a,b / x,1,2 / y,5,1 / Total,6,3 / Average,3,1.5 / Source: the shops,,",
    "a,b,y / 1,2,p / 5,1,q / Mean,1.5,",
    "shop,a,y / x,1,p / y,5,q / Average,3,",
  ])("of %j are a summary", (text) => {
    const data = read(text);
    expect([data.table.rows, codes(data)]).toEqual([2, ["rows-skipped"]]);
  });

  test("that may be a summary are named", () => {
    expect(read("shop,a,b / x,1,2 / y,5,1 / Average,3,1.5").notes[0].message).toMatch(/Kept line 4/);
  });
});

describe("the first row", () => {
  test.each([
    ["size,kind / 18x,p / 1,q / 2,p / 3,q / 4,p", /Line 2 has "18x" in "size"/],
    ["size,kind / seven,p / 1,q / 2,p / 3,q / 4,p", /Line 2 has "seven" in "size"/],
    ["1,2 / 1,2,p / 2,3,q / 3,4,p", /Line 1 has 2 cells/],
    ["x,2,p / 1,2,q / 2,3,p / 3,4,q / 4,5,p", /Line 1 has "x"/],
  ])("of %j is reported, and not skipped", (text, message) => {
    expect(() => read(text)).toThrow(refusal("invalid-file", message));
  });

  test.each([
    ["its class is rare", `1.5,2.5,rare\n${lines(30, (i) => `${i % 7},${i % 5},${"pq"[i % 2]}`)}`, 31],
    ["it counts up by chance", `0,1,2\n${lines(30, (i) => `${i % 2},${i % 3},${i % 4}`)}`, 31],
    ["all is text, and its class recurs", "ham,Ann,hello / spam,Bo,win / ham,Cy,bye", 3],
    ["the column has words and numbers", "code,y / A,p / B,q / 1,p / 2,q / 3,p", 5],
  ])("is data when %s", (_, text, rows) => {
    expect(read(text).table.rows).toBe(rows);
  });

  test.each([
    [`0,1,2\n${lines(30, (i) => `${i % 7}.5,${i % 3},${i % 2}`)}`, ["0", "1"]],
    [`2019,2020,kind\n${lines(30, (i) => `${i % 7},${i % 5},${"pq"[i % 2]}`)}`, ["2019", "2020"]],
    ["colour,kind / red,p / blue,q", ["colour=blue", "colour=red"]],
  ])("that is a header by its place alone gets a note", (text, names) => {
    const data = readCsv(file(text));
    expect([data.featureNames, codes(data)]).toEqual([names, ["header-assumed"]]);
  });
});

describe("letter case", () => {
  const genotypes = (...counts) =>
    ["x,genotype", ...["AA", "Aa", "aa"].flatMap((type, k) => Array(counts[k]).fill(`1,${type}`))].join("\n");

  test.each([
    [4, 4, 4],
    [81, 18, 1],
    [99, 1, 0],
  ])("in codes, %i to %i to %i, is a doubt that mergeSpellings settles", (...counts) => {
    const text = genotypes(...counts);
    expect(() => readCsv(text)).toThrow(refusal("invalid-file", /"AA" on line 2 and "Aa" on line.*mergeSpellings/));
    expect(new Set(readCsv(text, { mergeSpellings: false }).y).size).toBe(counts.filter(Boolean).length);
    expect(new Set(readCsv(text, { mergeSpellings: true }).y).size).toBe(1);
  });

  test("in words is a doubt when nothing else tells the rows apart", () => {
    expect(() => read("x,y / 1,Polish / 2,polish / 3,Polish / 4,polish")).toThrow(/mergeSpellings/);
  });

  test("in other words, or in one slip, is none", () => {
    expect(read("x,y / 1,Yes / 2,yes / 3,No / 4,no").y).toEqual(["Yes", "Yes", "No", "No"]);
    expect(read("x,y / 1,M / 2,M / 3,m / 4,F").y).toEqual(["M", "M", "M", "F"]);
  });
});

describe("a column that counts up", () => {
  test.each([
    ["dose", 0],
    ["x", 1],
  ])("is a feature when it is called %j", (name, start) => {
    const data = readCsv(`${name},y\n${lines(21, (i) => `${start + i},${i % 2}`)}`);
    expect([data.featureNames, codes(data)]).toEqual([[name], ["possible-identifier"]]);
  });

  test.each(["id", "PassengerId", "No.", "Unnamed: 0", ""])("is left out when it is called %j", (name) => {
    expect(readCsv(`${name},a,y\n${lines(21, (i) => `${i},${i % 3},${i % 2}`)}`).featureNames).toEqual(["a"]);
  });

  test("or holds prices is a feature in a file with no header", () => {
    expect(readCsv(lines(21, (i) => `${130_000 + i * i},${i},${i % 2}`)).X.columns).toBe(2);
  });
});

describe("a unit", () => {
  test.each([
    ["x,y / 181,p / 18l,q / 186,p / 195,q", /Line 3 has "18l" in "x".*lenient/],
    ["x,y / 3750,p / 3.75 kg,q / 3800,p", /Line 3 has "3.75 kg" in "x".*lenient/],
    ["x,y / 3 kg,p / 3750,q / 4 kg,p", /Line 3 has "3750" in "x", which is not a number in kg/],
    ["x,y / 1,p / 2,q / $3,p / €4,q", /Line 5 has "€4"/],
  ])("on only some cells of %j is an error, or with lenient a gap", (text, message) => {
    expect(() => read(text)).toThrow(refusal("invalid-file", message));
    expect(read(text, { lenient: true }).table.columns[0].gaps).toBe(1);
  });

  test("may be missing from 0, and a currency's sign from any cell", () => {
    expect(rowsOf(read("a,b,y / 0,$1,p / 2 kg,2,q").X)).toEqual([
      [0, 1],
      [2, 2],
    ]);
  });

  test("in a second file must be that of the first", () => {
    const { schema } = read("x,y / 3750 g,p / 3800 g,q");
    expect([...read("x / 3900", { schema }).X.values]).toEqual([3900]);
    expect(() => read("x / 3.9 kg", { schema })).toThrow(refusal("invalid-file", /Line 2 has "3.9 kg".* in g /));
  });
});

test("a target of numbers with too many words to be typos is text, with a note", () => {
  const { notes } = readCsv(`x,y\n${lines(12, (i) => `${i % 5},${i}${i % 3 ? "" : "+"}`)}`);
  expect(notes[0].message).toBe('Check the target "y": it mixes numbers with text, such as "0+" on line 2.');
});

test("times in nanoseconds are numbers, although their last digits are lost", () => {
  const { X } = readCsv(`t,y\n${lines(20, (i) => `17${10 + i}000000000000001,${i % 2}`)}`);
  expect([X.columns, X.values[0]]).toEqual([1, 1.71e18]);
});

test("labels with more digits than a number holds stay apart", () => {
  expect(read("x,y / 1,9007199254740993 / 2,9007199254740992").y).toEqual(["9007199254740993", "9007199254740992"]);
});

test.each([
  "# a b y / 1.0 2.0 0 / 3.0 4.5 1",
  "# made today / # a b y / 1.0 2.0 0 / # half way / 3.0 4.5 1",
  "# a,b,y / 1.0,2.0,0 / 3.0,4.5,1",
  "# a b y / 1.0,2.0,0 / 3.0,4.5,1",
  "# a\tb\ty / 1.0\t2.0\t0 / 3.0\t4.5\t1",
])("NumPy's commented header in %j names the columns", (text) => {
  const { X, y, featureNames, schema } = read(text);
  expect([[...X.values], y, featureNames, schema.target.name]).toEqual([[1, 2, 3, 4.5], [0, 1], ["a", "b"], "y"]);
  expect(read(text, { schema }).X).toEqual(X);
});

describe("tabs and no quoting", () => {
  test.each([
    ['ham\t"Hi" she said / spam\twin', ['"Hi" she said', "win"]],
    ['kind\ttext / ham\t"Hi / ham\tfine / spam\t12"', ['"Hi', "fine", '12"']],
  ])("in %j are read with quote: null, which the error names", (text, cells) => {
    expect(() => read(text)).toThrow(refusal("invalid-file", /Line \d opens a quote.*set quote to null/));
    expect(read(text, { quote: null }).y).toEqual(cells);
  });
});
