import type { ReactiveController } from "lit";
import type { HingeElement } from "./element.js";

/** What a frame's work came to: nothing to show yet, something new, or the end. */
export type Tick = "busy" | "changed" | "done";

/** Calls `tick` once a frame and redraws the host if need be, while it is playing and the host is on screen. */
export class FrameLoop implements ReactiveController {
  #playing = false;
  #request = 0;

  /** @param tick Does a few milliseconds of work. */
  constructor(
    private readonly host: HingeElement,
    private readonly tick: (time: number) => Tick,
  ) {
    host.addController(this);
  }

  get playing(): boolean {
    return this.#playing;
  }

  set playing(playing: boolean) {
    this.#playing = playing;
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    if (!this.#playing || !this.host.onScreen) this.hostDisconnected();
    else this.#request ||= requestAnimationFrame((time) => this.#frame(time));
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }

  #frame(time: number): void {
    this.#request = 0;
    const outcome = this.tick(time);
    if (outcome === "busy") this.hostUpdated();
    else this.playing = outcome === "changed";
  }
}
