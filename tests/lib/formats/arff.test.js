import { readCsv } from "hingelab";
import { expect, test } from "vitest";
import { refusal, rowsOf } from "../support.js";

const HEADER = `% Days, and whether to play
@RELATION 'the weather'

@attribute outlook {sunny, 'rain, light'}
@ATTRIBUTE 'wind speed'\tREAL
@attribute day date "yyyy-MM-dd"
@attribute play{0,1}
@data
`;

test("an ARFF file gives its attributes and rows", () => {
  const rows = [
    "sunny,1.5,2000-01-01,0",
    "% a remark",
    `'rain, light', ? ,"2000-01-02",1 % wet`,
    "sunny 2.5 2000-01-03 1",
  ];
  const { X, y, featureNames, table } = readCsv(HEADER + rows.join("\r\n"), { gaps: "fill" });
  expect(featureNames).toEqual(["outlook=rain, light", "outlook=sunny", "wind speed", "day"]);
  expect(rowsOf(X)).toEqual([
    [0, 1, 1.5, 36526],
    [1, 0, 2, 36527],
    [0, 1, 2.5, 36528],
  ]);
  expect([y, [...table.lines]]).toEqual([
    ["0", "1", "1"],
    [9, 11, 12],
  ]);
});

test("its values stay as they are declared", () => {
  const rows = ["AA", "Aa", "NA", String.raw`'it\'s 5%'`, "5%"].map((value) => `1,${value}`);
  const text = ["@relation r", "@attribute x numeric", "@attribute y string", "@data", ...rows].join("\n");
  expect(readCsv(text).y).toEqual(["AA", "Aa", "NA", "it's 5%", "5%"]);
});

test.each([
  [`${HEADER}{0 sunny, 3 1}`, /Line 9 is a sparse ARFF row/],
  [`${HEADER}sunny,1,2000-01-01,0\nsunny,1,0`, /Line 10 has 3 cells where the table has 4/],
  [`${HEADER}sunny,high,2000-01-01,0\nsunny,1,2000-01-01,1`, /Line 9 has "high" in "wind speed"/],
  [HEADER.replace("REAL", "relational"), /Line 5 .* in place of an ARFF attribute/],
  [HEADER.replace("@data", ""), /no @data/],
  [HEADER, /no rows/],
])("a damaged or unusual one is refused with its cause", (text, message) => {
  expect(() => readCsv(text)).toThrow(refusal("invalid-file", message));
});
