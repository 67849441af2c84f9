// The file that `svm-scale -s` writes and `svm-scale -r` reads: "x", the two limits, and "index least most" for each
// feature that varies. If the targets were scaled, "y", their two limits and "least most" come first.
import { checkLimit } from "../../limits.js";
import type { Scaler } from "../../types.js";
import { counted, plainNumber, refuseFile } from "../source.js";

/** A value becomes (x − shift) × factor. */
export interface Stretch {
  readonly shift: number;
  readonly factor: number;
}

export interface Ranges {
  /** By index. A feature that has none becomes 0. */
  readonly features: ReadonlyMap<number, Stretch>;
  readonly target?: Stretch;
}

export function readRanges(text: string): Ranges {
  const lines = text
    .split("\n")
    .map((line, i) => ({ number: i + 1, words: line.trim().split(/\s+/) }))
    .filter(({ words }) => words[0]);
  let next = 0;
  const opens = (section: string): boolean => lines[next]?.words.join() === section && ++next > 0;
  const numbers = (count: number): number[] => {
    const { number, words } = lines[next++] ?? refuseFile("The range file is cut short.");
    const values = words.map(plainNumber);
    const [low, high] = values.slice(-2);
    if (values.length === count && !values.some(Number.isNaN) && low <= high) return values;
    refuseFile(`Line ${number} of the range file must hold ${counted(count, "number")}, the last being the upper end.`);
  };

  const target = opens("y") ? stretch(numbers(2), numbers(2)) : undefined;
  if (!opens("x")) refuseFile('This is not a range file from svm-scale: it has no line "x".');
  const limits = numbers(2);
  const features = new Map<number, Stretch>();
  while (next < lines.length) {
    const [index, ...ends] = numbers(3);
    if (!Number.isInteger(index) || index < 0 || features.has(index)) {
      refuseFile(
        `Line ${lines[next - 1].number} of the range file has the index ${index}, which is repeated or no index.`,
      );
    }
    checkLimit("columns", index);
    features.set(index, stretch(limits, ends));
  }
  return { features, target };
}

function stretch([lower, upper]: number[], [least, most]: number[]): Stretch {
  if (lower === upper) refuseFile(`The limits in the range file must differ, but both are ${lower}.`);
  if (least === most) return { shift: 0, factor: 0 };
  const factor = (upper - lower) / (most - least);
  return { shift: least / 2 + most / 2 - (lower / 2 + upper / 2) / factor, factor };
}

/** Any scaler is a range: that of the two values which it takes to −1 and 1. `svm-scale` does not clip. */
export function writeRanges({ shift, factor }: Scaler): string {
  const lines = Array.from(factor, (times, j) =>
    times ? `${j + 1} ${shift[j] - 1 / times} ${shift[j] + 1 / times}\n` : "",
  );
  return `x\n-1 1\n${lines.join("")}`;
}
