import type { GapTest } from "./cells.js";
import { readDate } from "./dates.js";
import { readNumber } from "./numbers.js";
import type { DateOrder, DecimalMark } from "./types.js";

export interface Example {
  readonly cell: string;
  readonly line: number;
}

/** Counts the cells of a column that can be read in either of two ways, such as with a decimal point or comma. */
export class Votes<Way extends string> {
  total = 0;
  /** Cells that make sense in only one way. */
  readonly only: Record<Way, number>;
  /** Cells that have a different value in each way, and the first of them. */
  ambiguous = 0;
  example: Example | null = null;

  constructor(readonly ways: readonly [Way, Way]) {
    this.only = { [ways[0]]: 0, [ways[1]]: 0 } as Record<Way, number>;
  }

  add(first: number, second: number, cell: string, line: number): void {
    this.total++;
    if (Number.isNaN(second)) this.only[this.ways[0]]++;
    else if (Number.isNaN(first)) this.only[this.ways[1]]++;
    else if (first !== second) {
      this.ambiguous++;
      this.example ??= { cell, line };
    }
  }
}

/** What the first pass learns about a column, in constant memory. */
export class Profile {
  readonly numbers = new Votes<DecimalMark>([".", ","]);
  readonly dates = new Votes<DateOrder>(["day-first", "month-first"]);
  /** The sum under each decimal mark, by which a row of totals is recognised. */
  readonly sums = { ".": 0, ",": 0 };
  /** Whole numbers such as 08123, which are codes. */
  zeroPadded = 0;
  words = 0;
  firstWord: Example | null = null;
  empty = true;

  constructor(private readonly isGap: GapTest) {}

  add(cell: string, line: number): void {
    if (cell === "") return;
    this.empty = false;
    const number = readNumber(cell);
    if (number) {
      this.numbers.add(number["."], number[","], cell, line);
      this.sums["."] += number["."];
      this.sums[","] += number[","];
      if (cell[0] === "0" && /^0\d{2,}$/.test(cell)) this.zeroPadded++;
    } else if (!this.isGap(cell)) {
      const date = readDate(cell);
      if (date) this.dates.add(date["day-first"], date["month-first"], cell, line);
      else {
        this.words++;
        this.firstWord ??= { cell, line };
      }
    }
  }
}
