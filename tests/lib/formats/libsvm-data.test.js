import { limits, readLibsvm, readLibsvmAsync, writeLibsvm } from "hingelab";
import { describe, expect, test } from "vitest";
import { refusal, rowsOf } from "../support.js";

const clean = "1 1:0.5 3:2\n-1 2:-40\n1\n";
const rows = [
  [0.5, 0, 2],
  [0, -40, 0],
  [0, 0, 0],
];

describe("readLibsvm", () => {
  test.each(
    Object.entries({
      "a clean file": clean,
      bytes: new TextEncoder().encode(`\uFEFF${clean}`),
      comments: "# made: today\n1 1:0.5 3:2 # first 0:1\n-1 2:-40#second\n1\n",
      "query numbers": "1 qid:7 1:0.5 3:2\n-1 qid:7 2:-40\n1 qid:8\n",
      "signs and exponents": "+1 1:.5 3:+2.\n-1.0 2:-4E+01\n+1\n",
      "index 0": "1 0:0.5 2:2\n-1 1:-40\n1\n",
      "indices out of order": "1 3:2 1:0.5\n-1 2:-40\n1\n",
      "explicit zeros": "1 1:0.5 2:0 3:2\n-1 2:-40\n1 3:0\n",
      "odd spacing and line ends": "  1\t1:0.5   3:2 \r\n\r\n-1 2:-40\r1",
    }),
  )("reads %s", (_, source) => {
    const { X, y } = readLibsvm(source);
    expect(rowsOf(X)).toEqual(rows);
    expect([...X.indices]).toEqual([0, 2, 1]);
    expect(y).toEqual([1, -1, 1]);
  });

  test("gives a test file the training file's columns", () => {
    const { schema } = readLibsvm(clean);
    expect(rowsOf(readLibsvm("1 1:7", { schema }).X)).toEqual([[7, 0, 0]]);
    const wider = readLibsvm("1 3:7 4:1 9:1", { schema });
    expect(rowsOf(wider.X)).toEqual([[0, 0, 7]]);
    expect(wider.notes).toEqual([{ code: "columns-dropped", message: expect.stringContaining("2 values") }]);
  });

  test("gives a test file the training file's index base", () => {
    const schema = JSON.parse(JSON.stringify(readLibsvm("1 0:1 2:1").schema));
    expect(rowsOf(readLibsvm("1 1:7", { schema }).X)).toEqual([[0, 7, 0]]);
    expect(() => readLibsvm("1 0:7", { schema: readLibsvm(clean).schema })).toThrow(
      refusal("invalid-file", /Line 1 has index 0.*indexBase/),
    );
  });

  test("stores nothing for the columns before a large index", () => {
    const { X } = readLibsvm("1 1000000:3");
    expect([X.columns, X.values.buffer.byteLength]).toEqual([1_000_000, 8]);
  });

  test.each([
    ["", /empty/],
    ["# nothing", /no rows/],
    ["1\n2\n", /no features/],
    ["1 1:2\ncat 1:2", /Line 2 must start with 1 number.*"cat"/],
    ["1:2 2:3", /Line 1 must start with 1 number/],
    ["1,2 1:2", /one label/],
    ["1 1:2\n\n1 2:nan", /Line 3 has "2:nan"/],
    ["1 1:1e999", /"1:1e999"/],
    ["9007199254740993 1:2", /more digits than a number can hold/],
    ["1 1:", /"1:"/],
    ["1 1:0x10", /"1:0x10"/],
    ["1 -1:2", /"-1:2"/],
    ["1 1.5:2", /"1.5:2"/],
    ["1 2 3", /"2" in place of index:value/],
    ["1 2:1 1:1 2:0", /index 2 twice/],
    [new Uint8Array([0x1f, 0x8b, 8, 0]), /not UTF-8.*archive/],
    [null, /text or bytes/],
  ])("refuses %j", (source, message) => {
    expect(() => readLibsvm(source)).toThrow(refusal("invalid-file", message));
  });

  test("refuses what is past a limit", () => {
    expect(() => readLibsvm("1 99999999999:1")).toThrow(refusal("limit", /10,000,000 columns.*line 1/));
    expect(() => readLibsvm(new Uint8Array(limits.fileBytes + 1))).toThrow(refusal("limit", /bytes in a file/));
  });
});

describe("readLibsvmAsync", () => {
  const large = clean.repeat(100_000);

  test("reports rising progress and gives the same result", async () => {
    const fractions = [];
    const { X, y } = await readLibsvmAsync(large, { onProgress: ({ fraction }) => fractions.push(fraction) });
    expect([y.length, X.values.length, X.values.at(-1)]).toEqual([300_000, 300_000, -40]);
    expect(fractions.length).toBeGreaterThan(1);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  });

  test("can be cancelled", async () => {
    const controller = new AbortController();
    const reading = readLibsvmAsync(large, { signal: controller.signal, onProgress: () => controller.abort() });
    await expect(reading).rejects.toThrow(refusal("cancelled", /cancelled/));
  });
});

describe("writeLibsvm", () => {
  test("writes dense and sparse rows alike", () => {
    const unordered = { rows: 3, columns: 3, offsets: [0, 2, 3, 3], indices: [2, 0, 1], values: [2, 0.5, -40] };
    expect(writeLibsvm(rows, [1, -1, 1])).toBe(clean);
    expect(writeLibsvm(unordered, [1, -1, 1])).toBe(clean);
  });

  test("keeps an empty last column", () => {
    expect(
      writeLibsvm(
        [
          [1, 0],
          [2, 0],
        ],
        [0, 1],
      ),
    ).toBe("0 1:1 2:0\n1 1:2\n");
  });

  test("refuses what the format cannot hold", () => {
    expect(() => writeLibsvm([[1]], ["cat"])).toThrow(refusal("unsupported", /"cat".*Number the classes/));
    expect(() => writeLibsvm([[1, Number.NaN]], [1])).toThrow(refusal("invalid-data", /row 0, column 1/));
    const repeated = { rows: 1, columns: 2, offsets: [0, 2], indices: [1, 1], values: [1, 2] };
    expect(() => writeLibsvm(repeated, [1])).toThrow(refusal("invalid-data", /index 1/));
  });
});
