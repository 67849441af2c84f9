// The lines of a LIBSVM model file that come before "SV".
import { HingelabError, show } from "../../errors.js";
import type { KernelName } from "../../svm/types.js";
import { counted, plainNumber, refuseFile } from "../source.js";

/** LIBSVM's name for each kernel, and the parameters that its file states. */
export const KERNELS: Record<KernelName, readonly [name: string, ...parameters: ("degree" | "gamma" | "coef0")[]]> = {
  linear: ["linear"],
  poly: ["polynomial", "degree", "gamma", "coef0"],
  rbf: ["rbf", "gamma"],
  sigmoid: ["sigmoid", "gamma", "coef0"],
};

export class ModelHeader {
  readonly #lines = new Map<string, string[]>();

  constructor(text: string) {
    for (const line of text.split("\n")) {
      const [key, ...words] = line.trim().split(/\s+/);
      this.#lines.set(key, words);
    }
  }

  /** Which of `known` the line names. */
  choice(key: string, known: readonly string[]): string {
    const word = this.#words(key).join(" ");
    if (known.includes(word)) return word;
    throw new HingelabError("unsupported", `The ${key} must be one of ${known.join(", ")}, but it is ${show(word)}.`);
  }

  numbers(key: string, count: number): number[] {
    const values = this.#words(key).map(plainNumber);
    if (values.length === count && !values.some(Number.isNaN)) return values;
    refuseFile(
      `The line "${key}" must hold ${counted(count, "number")}, but it is ${show(this.#words(key).join(" "))}.`,
    );
  }

  counts(key: string, count: number): number[] {
    const values = this.numbers(key, count);
    if (values.every((value) => Number.isInteger(value) && value >= 0)) return values;
    refuseFile(`The line "${key}" must hold whole numbers, 0 or more.`);
  }

  #words(key: string): string[] {
    return this.#lines.get(key) ?? refuseFile(`A LIBSVM model needs a line "${key}", but this file has none.`);
  }
}
