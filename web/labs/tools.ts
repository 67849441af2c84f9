import type { Model } from "hingelab";
import { html } from "lit";
import type { Dataset } from "../datasets/dataset.js";
import "../ui/code-dialog.js";
import type { CodeSample } from "../ui/code-dialog.js";

/** What a tool may ask of the lab that it sits in. */
export interface ToolHost {
  readonly data: Dataset | undefined;
  /** Absent if the lab has no `dataset` setting. */
  readonly useData?: (data: Dataset) => void;
  readonly model?: () => Model | undefined;
  readonly code?: () => readonly CodeSample[];
}

/** The buttons at the end of every lab's controls. */
export const TOOLS: readonly ((lab: ToolHost) => unknown)[] = [
  ({ code }) => code && html`<hinge-code-dialog .write=${code}></hinge-code-dialog>`,
];
