import type { HingelabError } from "hingelab";
import type { Split } from "../../datasets/split.js";
import type { HingeElement } from "../../ui/element.js";
import { FrameLoop, type Tick } from "../../ui/frame-loop.js";
import type { ResultStatus } from "../../ui/status.js";
import { Computation } from "../state/result.js";
import type { RunSettings } from "./definition.js";
import { READINGS_A_SECOND, Run, type RunState } from "./run.js";

interface Inputs {
  readonly split: Split;
  readonly settings: RunSettings;
  /** Straight to the end, with no animation. */
  readonly whole?: boolean;
}

const TRAINING_MILLISECONDS = 4;

/** Starts runs, and plays, pauses and steps the newest. The one before stays on show until it is ready. */
export class Player {
  readonly #starting: Computation<Inputs, Run>;
  readonly #loop: FrameLoop;
  /** Presses of Step that came while the run was starting. */
  #stepsOwed = 0;
  #measured = false;
  #lastShown = 0;

  constructor(host: HingeElement) {
    this.#loop = new FrameLoop(host, (time) => this.#tick(time));
    this.#starting = new Computation(host, {
      compute: async ({ split, settings, whole }, { signal, pause }) => {
        const run = await Run.start(split, settings, signal);
        await pause();
        while (whole && !run.done) {
          run.advance(TRAINING_MILLISECONDS);
          await pause();
        }
        for (; this.#stepsOwed > 0; this.#stepsOwed--) run.advance();
        return run;
      },
    });
  }

  /** The run that the controls act on, once it has started. */
  get run(): Run | undefined {
    const { result } = this.#starting;
    return result?.status === "finished" ? result.value : undefined;
  }

  get shown(): { readonly state: RunState; readonly status: ResultStatus } | undefined {
    const state = this.#starting.result?.value.state;
    if (!state) return undefined;
    if (!this.run) return { state, status: "stale" };
    return { state, status: state.done ? "finished" : this.playing ? "running" : "paused" };
  }

  /** From 0 to 1 while a run is starting. */
  get progress(): number | undefined {
    return this.#starting.progress;
  }

  get error(): HingelabError | undefined {
    return this.#starting.error;
  }

  get playing(): boolean {
    return this.#loop.playing;
  }

  set playing(playing: boolean) {
    if (!playing) this.run?.catchUp();
    this.#loop.playing = playing;
  }

  start(inputs: Inputs, playing: boolean): void {
    this.run?.dispose();
    this.#stepsOwed = 0;
    this.#starting.request({ ...inputs });
    this.#loop.playing = playing && !inputs.whole;
  }

  step(): void {
    if (this.run) this.run.advance();
    else this.#stepsOwed++;
    this.#loop.playing = false;
  }

  clear(): void {
    this.run?.dispose();
    this.#starting.clear();
    this.#loop.playing = false;
  }

  #tick(time: number): Tick {
    const { run } = this;
    if (this.progress !== undefined) return "busy";
    if (!run || run.done) return "done";
    this.#measured ||= run.advance(TRAINING_MILLISECONDS);
    if (run.done) return "done";
    // A little early, since frames do not come exactly on time.
    if (!this.#measured || time - this.#lastShown < 900 / READINGS_A_SECOND) return "busy";
    [this.#measured, this.#lastShown] = [false, time];
    return "changed";
  }
}
