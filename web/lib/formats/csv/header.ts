import { type GapTest, isQuantity } from "./cells.js";
import type { Sample } from "./delimiter.js";
import { readNumber } from "./numbers.js";
import type { TextRow } from "./rows.js";

/** Where a table starts. What lies before `firstLine`, the header aside, is a title, export details or units. */
export interface TableStart {
  readonly header: TextRow | null;
  readonly firstLine: number;
}

/** With fewer rows, a first row that differs from the others proves little. */
const TELLING_ROWS = 20;
const UNIT = /^(?:[([].*[)\]]|\S{0,4})$/;

/** The lower half of the sample is taken for data, and the rows above it are judged by how they differ from it. */
export function findStart({ records, width }: Sample, isGap: GapTest, wanted: boolean | undefined): TableStart {
  const body = records.slice(Math.max(1, records.length >> 1)).filter(({ cells }) => cells.length === width);
  const values = Array.from({ length: width }, (_, i) => body.map(({ cells }) => cells[i]).filter((c) => !isGap(c)));
  const numeric = values.map((column) => column.filter(isQuantity).length > column.length / 2);
  const usedColumns = values.filter((column) => column.length > 0).length;

  const isFull = ({ cells }: TextRow) => cells.length >= width - 1 && cells.filter(Boolean).length > usedColumns / 2;
  const isWordy = ({ cells }: TextRow) => {
    const underNumbers = cells.filter((cell, i) => numeric[i] && !isGap(cell));
    const words = underNumbers.filter((cell) => !isQuantity(cell)).length;
    return words > 0 && words >= underNumbers.length / 2;
  };
  const isData = (row: TextRow) => row.cells.length >= width && !isWordy(row);
  const isFullData = (row: TextRow) => isData(row) && isFull(row);

  const firstFull = records.findIndex(numeric.includes(true) ? isFullData : isFull);
  const above = firstFull < 0 ? records : records.slice(0, firstFull);
  const candidate = records[firstFull];
  let header = wanted === false ? undefined : bestNames(above.filter(isFull));
  if (!header && (wanted ?? (candidate && looksLikeNames(candidate, records.slice(firstFull + 1), numeric)))) {
    header = candidate ?? records[0];
  }

  const below = records.filter(({ line }) => line > (header?.line ?? 0));
  // Under a header only a row of units is skipped: a damaged first row must be reported, like any other.
  const isUnits = (row: TextRow) => isWordy(row) && !row.cells.some(isQuantity);
  const first = below.find((row) => (header ? !isUnits(row) : wanted === false ? isFull(row) : isData(row)));
  return { header: header ?? null, firstLine: first?.line ?? (header?.line ?? 0) + 1 };
}

/** Of group names, column names and units, the column names differ most; in a tie, the last that are not units. */
function bestNames(rows: TextRow[]): TextRow | undefined {
  const merit = ({ cells }: TextRow) =>
    new Set(cells.filter(Boolean)).size - (cells.every((cell) => UNIT.test(cell)) ? 0.5 : 0);
  return rows.length === 0 ? undefined : rows.reduce((best, row) => (merit(row) >= merit(best) ? row : best));
}

/** Judges a row that has no more words than the rows below it: all may be text, or the names may be years. */
function looksLikeNames({ cells }: TextRow, below: TextRow[], numeric: boolean[]): boolean {
  const recurs = (cell: string, i: number) => below.some((row) => row.cells[i] === cell);
  if (!numeric.includes(true)) return !cells.every(isQuantity) && cells.filter(recurs).length < cells.length / 2;

  const numbers = cells.map((cell) => readNumber(cell)?.["."]).filter((value) => value !== undefined);
  if (numbers.length < 2 || !numbers.every((value, i) => i === 0 || value > numbers[i - 1])) return false;
  if (cells.some((cell, i) => numeric[i] && /^\p{L}{2}/u.test(cell) && !/^(nan?|null)$/i.test(cell))) return true;
  if (below.length < TELLING_ROWS) return false;
  const isCategorical = (i: number) => new Set(below.map((row) => row.cells[i])).size <= below.length / 4;
  if (cells.some((cell, i) => !numeric[i] && cell && isCategorical(i) && !recurs(cell, i))) return true;
  // What pandas writes for columns that have no names.
  return numbers.length > 2 && cells.filter(Boolean).every((cell, i) => cell === String(i));
}
