import { HingelabError, LinearClassifier } from "hingelab";
import type { Split } from "../../datasets/split.js";
import type { JobContext } from "../../ui/latest-job.js";
import type { RunSettings, TrainerName } from "./definition.js";
import { problemOf } from "./run.js";

/** The exact optimum of each regularised problem on one split, remembered so that one slider costs one solve. */
export class Optima {
  /** Whether the data is beyond the exact solver's limit. */
  tooLarge = false;
  readonly #known = new Map<string, number>();

  constructor(private readonly split: Split) {}

  of(name: TrainerName, settings: RunSettings): number | undefined {
    return this.#known.get(JSON.stringify(problemOf(name, this.split, settings)));
  }

  async solve(settings: RunSettings, { signal, publish }: JobContext<void>): Promise<void> {
    const { X, y } = this.split.train;
    for (const name of settings.trainers) {
      if (name === "none" || this.tooLarge || this.of(name, settings) !== undefined) continue;
      const problem = problemOf(name, this.split, settings);
      try {
        const { summary } = await LinearClassifier.fit(X, y, { ...problem, solver: "exact", signal });
        if (summary.status === "converged") this.#known.set(JSON.stringify(problem), summary.objective as number);
      } catch (error) {
        if (!(error instanceof HingelabError && error.code === "limit")) throw error;
        this.tooLarge = true;
      }
      publish();
    }
  }
}
