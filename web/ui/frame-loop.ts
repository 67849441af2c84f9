import type { ReactiveController } from "lit";
import type { HingeElement } from "./element.js";

/** Calls `tick` and redraws the host once a frame, while it is playing and the host is on screen. */
export class FrameLoop implements ReactiveController {
  #playing = false;
  #request = 0;

  /** @param tick Does a few milliseconds of work, and returns whether more remains. */
  constructor(
    private readonly host: HingeElement,
    private readonly tick: () => boolean,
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
    else this.#request ||= requestAnimationFrame(() => this.#frame());
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }

  #frame(): void {
    this.#request = 0;
    this.playing = this.tick();
  }
}
