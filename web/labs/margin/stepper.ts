import type { TemplateResult } from "lit";
import { transport } from "../../ui/controls.js";
import type { HingeElement } from "../../ui/element.js";
import { FrameLoop, type Tick } from "../../ui/frame-loop.js";

const MILLISECONDS_A_STATE = 70;

export interface Steps {
  /** The step numbers of the solver's states, ascending, or none while they are on their way. */
  known(): readonly number[];
  /** The setting: the step at which the solver is paused, or Infinity. */
  paused(): number;
  pauseAt(step: number): void;
}

/** Play, pause, step and reset. Where it rests is a setting, so a link, undo and another C all keep it. */
export class Stepper {
  #playingAt = 0;
  #lastMoved = 0;
  readonly #loop: FrameLoop;

  constructor(
    host: HingeElement,
    private readonly steps: Steps,
  ) {
    this.#loop = new FrameLoop(host, (time) => this.#tick(time));
  }

  get playing(): boolean {
    return this.#loop.playing;
  }

  /** The step on show, or Infinity for the end. */
  get step(): number {
    const step = this.playing ? this.#playingAt : this.steps.paused();
    return step < (this.steps.known().at(-1) ?? Infinity) ? step : Infinity;
  }

  stop(): void {
    this.#loop.playing = false;
  }

  render(): TemplateResult {
    const atEnd = this.step === Infinity;
    return transport({
      playing: this.playing,
      done: atEnd,
      play: (playing) => (playing ? this.#play(atEnd ? 0 : this.step) : this.#rest(this.step)),
      step: () => this.#rest(this.#after(atEnd ? 0 : this.step)),
      reset: () => this.#rest(0),
    });
  }

  #after(step: number): number {
    const known = this.steps.known();
    return known.length === 0 ? step + 1 : (known.slice(0, -1).find((each) => each > step) ?? Infinity);
  }

  #rest(step: number): void {
    this.stop();
    this.steps.pauseAt(step);
  }

  #play(from: number): void {
    if (this.steps.paused() !== Infinity) this.steps.pauseAt(Infinity);
    this.#playingAt = from;
    this.#lastMoved = performance.now();
    this.#loop.playing = true;
  }

  #tick(time: number): Tick {
    if (this.steps.known().length === 0 || time - this.#lastMoved < MILLISECONDS_A_STATE) return "busy";
    this.#lastMoved = time;
    this.#playingAt = this.#after(this.#playingAt);
    return this.#playingAt === Infinity ? "done" : "changed";
  }
}
