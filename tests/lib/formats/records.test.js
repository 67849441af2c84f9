import { readCsv } from "hingelab";
import { expect, test } from "vitest";
import { encodeRecords } from "../../../web/lib/formats/csv/records.ts";
import { rowsOf } from "../support.js";

const TEXT =
  "id,Mass,island,seen,kind\n1,3000,Dream,2000-01-01,a\n2,4000,Biscoe,2000-01-03,b\n3,5000,Dream,2000-01-05,a\n";
const filling = readCsv(TEXT, { gaps: "fill" }).schema;
const WHOLE = { Mass: 3750, island: "Biscoe", seen: "2000-01-02" };

test.each([
  ["every field", WHOLE, [3750, 1, 0, 36527]],
  ["fields that the model does not take", { ...WHOLE, id: 9, kind: "a" }, [3750, 1, 0, 36527]],
  ["a form's text", { mass: " 3750.5", Island: "biscoe", seen: "13/01/2000" }, [3750.5, 1, 0, 36538]],
  ["a Date", { ...WHOLE, seen: new Date("2000-01-02T12:00Z") }, [3750, 1, 0, 36527.5]],
  ["gaps", { Mass: Number.NaN, island: null, seen: "NA" }, [4000, 0, 1, 36528]],
  ["absent fields", { Mass: 1, kind: "a" }, [1, 0, 1, 36528]],
  ["a new category", { ...WHOLE, island: "Torgersen" }, [3750, 0, 0, 36527]],
])("a record with %s", (_, record, row) => {
  expect(rowsOf(encodeRecords([record], filling).X)).toEqual([row]);
});

test("a new category gets the note that it gets in a file", () => {
  const { notes } = readCsv("Mass,island,seen\n1,Torgersen,2000-01-02\n", { schema: filling });
  expect(notes.map(({ code }) => code)).toEqual(["unknown-categories"]);
  expect(encodeRecords([{ ...WHOLE, island: "Torgersen" }], filling).notes).toEqual(notes);
});

test.each([
  [{ mas: 1, island: "Dream", seen: null }, /Record 1 has no field "Mass".*Did you mean "mas"/],
  [{}, /no field "Mass"/],
  [{ ...WHOLE, Mass: "heavy" }, /"heavy" in "Mass", which is not a number/],
  [{ ...WHOLE, Mass: "3.75 kg" }, /not a number like those/],
  [{ ...WHOLE, Mass: Infinity }, /not a number/],
  [{ ...WHOLE, Mass: "3,750" }, /two readings/],
  [{ ...WHOLE, seen: "01/02/2000" }, /two readings/],
  [{ ...WHOLE, island: ["Dream"] }, /an array in "island"/],
  [null, /must be an object/],
])("%j is refused", (record, message) => {
  expect(() => encodeRecords([WHOLE, record], filling)).toThrow(message);
});

test("a schema that drops gaps refuses one, since each record needs its row", () => {
  expect(() => encodeRecords([{ ...WHOLE, Mass: null }], readCsv(TEXT).schema)).toThrow(/null in "Mass".*"fill"/);
});
