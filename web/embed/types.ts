// The types that `hingelab/element` publishes.
import type { Label, Matrix, Scaling } from "hingelab";

export interface HingeLabData {
  readonly X: Matrix;
  readonly y: ArrayLike<Label>;
  readonly name?: string;
  /** A name for each column of `X`. */
  readonly features?: readonly string[];
  /** The name of what is predicted. */
  readonly target?: string;
  /** Default: whichever `y` looks like. */
  readonly task?: "classification" | "regression";
  /** Default: `"standard"`, or `"min-max"` for sparse data. */
  readonly scaling?: Scaling;
}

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
