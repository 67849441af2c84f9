import type { HingelabError } from "hingelab";
import type { HingeElement } from "../../ui/element.js";
import { type JobContext, LatestJob } from "../../ui/latest-job.js";
import type { ResultStatus } from "../../ui/status.js";

/** What was computed, with the settings and data that made it. Whatever describes a result reads only this. */
export interface Result<Inputs, Value> {
  readonly inputs: Inputs;
  readonly value: Value;
  readonly status: ResultStatus;
}

export interface Recipe<Inputs, Value> {
  /** May use nothing but `inputs`. What it publishes or returns must not change afterwards. */
  compute(inputs: Inputs, job: JobContext<Value>): Promise<Value>;
  /** Whether the solver ended before it reached its answer. */
  stoppedShort?(value: Value): boolean;
}

/** Turns the newest inputs into a result. The result before stays on show meanwhile, and says that it is stale. */
export class Computation<Inputs, Value> {
  readonly #job: LatestJob<Result<Inputs, Value>>;
  #wanted: Inputs | undefined;
  /** So that a result keeps its identity for as long as its status holds. */
  #marked: Result<Inputs, Value> | undefined;

  constructor(
    host: HingeElement,
    private readonly recipe: Recipe<Inputs, Value>,
  ) {
    this.#job = new LatestJob(host);
  }

  get result(): Result<Inputs, Value> | undefined {
    const made = this.#job.value;
    if (!made) return undefined;
    const [status, marked] = [this.#statusOf(made), this.#marked];
    const same = marked?.inputs === made.inputs && marked.value === made.value && marked.status === status;
    if (!same) this.#marked = { ...made, status };
    return this.#marked;
  }

  /** The result's status or, while there is none, whether one is on its way or was cancelled. */
  get status(): ResultStatus | undefined {
    if (this.result || this.#wanted === undefined || this.error) return this.result?.status;
    return this.progress === undefined ? "cancelled" : "running";
  }

  /** From 0 to 1 while the work goes on. */
  get progress(): number | undefined {
    return this.#job.progress;
  }

  /** Why the library refused the newest inputs. */
  get error(): HingelabError | undefined {
    return this.#job.error;
  }

  request(inputs: Inputs): void {
    this.#wanted = inputs;
    this.#job.run(async (job) => {
      const publish = (value: Value) => job.publish({ inputs, value, status: "running" });
      const value = await this.recipe.compute(inputs, { ...job, publish });
      return { inputs, value, status: this.recipe.stoppedShort?.(value) ? "stopped-short" : "finished" };
    });
  }

  /** As `request`, unless inputs with the same parts are wanted already. */
  want(inputs: Inputs & object): void {
    const wanted = Object.values(this.#wanted ?? {});
    if (Object.values(inputs).some((part, index) => part !== wanted[index])) this.request(inputs);
  }

  cancel(): void {
    this.#job.cancel();
  }

  /** Also forgets the result, where it would make no sense beside what is now on show. */
  clear(): void {
    this.#wanted = undefined;
    this.#job.clear();
  }

  #statusOf({ inputs, status }: Result<Inputs, Value>): ResultStatus {
    if (inputs !== this.#wanted) return "stale";
    if (status !== "running" || this.progress !== undefined) return status;
    return this.error ? "stopped-short" : "cancelled";
  }
}
