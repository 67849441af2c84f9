import type { Model } from "hingelab";
import { html } from "lit";
import type { Dataset } from "../datasets/dataset.js";
import "../ui/code-dialog.js";
import type { CodeSample } from "../ui/code-dialog.js";

export interface ModelOnShow {
  readonly model: Model;
  /** What it was trained on. */
  readonly dataset: Dataset;
  /** The data set's columns that it takes. Default: all. */
  readonly columns?: readonly number[];
}

/** What a tool may ask of the lab that it sits in. */
export interface ToolHost {
  readonly data: Dataset | undefined;
  /** Absent if the lab has no `dataset` setting. */
  readonly useData?: (data: Dataset) => void;
  readonly modelOnShow?: () => ModelOnShow | undefined;
  readonly code?: () => readonly CodeSample[];
}

/** The buttons at the end of every lab's controls. */
export const TOOLS: readonly ((lab: ToolHost) => unknown)[] = [
  ({ code }) => code && html`<hinge-code-dialog .write=${code}></hinge-code-dialog>`,
];
