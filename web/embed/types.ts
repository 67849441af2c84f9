// The types that `hingelab/element` publishes.
import type { GivenData } from "../datasets/dataset.js";

export type HingeLabData = GivenData;

export interface HingeLabElement extends HTMLElement {
  lab: string | undefined;
  lesson: string | undefined;
  /** Default: all of a lab's, or a lesson's own choice. */
  controls: readonly string[] | undefined;
  panels: readonly string[] | undefined;
  /** By name, such as `{ C: 10, kernel: "rbf" }`. They lie on top of the attributes. */
  settings: Readonly<Record<string, unknown>>;
  data: HingeLabData | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "hinge-lab": HingeLabElement;
  }
  interface HTMLElementEventMap {
    "hinge-change": CustomEvent<{ readonly settings: Readonly<Record<string, unknown>> }>;
  }
}
