import { breathe } from "../core/breathe.js";
import type { Label, Matrix, RunOptions, Status, Warning } from "../types.js";

interface Fitted {
  readonly summary: { readonly status: Status };
}

/** Runs a series of fits as one piece of work, with one signal and one measure of progress. */
export class Tally {
  #done = 0;
  #iterations = 0;
  readonly #unfinished = new Map<Status, number>();

  constructor(
    private readonly total: number,
    private readonly run: RunOptions,
  ) {}

  /** About the fits that did not end well. */
  get warnings(): Warning[] {
    return Array.from(this.#unfinished, ([status, count]) => ({
      code: status,
      message: `${count} of ${this.#done} fits ended as "${status}". Fit those options alone to see what to do.`,
    }));
  }

  async fit<Model extends Fitted>(fit: (run: RunOptions) => Promise<Model>): Promise<Model> {
    const { signal, onProgress } = this.run;
    const [done, before] = [this.#done++, this.#iterations];
    const model = await fit({
      signal,
      onProgress: ({ fraction, iterations }) => {
        this.#iterations = before + iterations;
        onProgress?.({ fraction: (done + fraction) / this.total, iterations: this.#iterations });
      },
    });
    const { status } = model.summary;
    if (status !== "converged" && status !== "completed") {
      this.#unfinished.set(status, (this.#unfinished.get(status) ?? 0) + 1);
    }
    return model;
  }

  /** Counts fits that will not be run. */
  skip(count: number): void {
    this.#done += count;
  }

  /** A fit that ends within one slice never yields, so a series of them does it here. */
  async score<Y extends Label>(
    model: { score(X: Matrix, y: ArrayLike<Y>): number },
    { X, y }: { readonly X: Matrix; readonly y: ArrayLike<Y> },
  ): Promise<number> {
    await breathe(this.run.signal);
    return model.score(X, y);
  }
}
