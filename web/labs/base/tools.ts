import { html } from "lit";
import type { Dataset } from "../../datasets/dataset.js";
import "../../ui/code-dialog.js";
import type { CodeSample } from "../../ui/code-dialog.js";
import "../own-data/data-dialog.js";
import "../own-data/model-dialog.js";
import type { ModelOnShow } from "../own-data/predictions.js";

/** What a tool may ask of the lab that it sits in. */
export interface ToolHost {
  /** Absent if the lab has no `dataset` setting. */
  readonly useData?: (data: Dataset) => void;
  readonly modelOnShow?: () => ModelOnShow | undefined;
  readonly code?: () => readonly CodeSample[];
}

/** The buttons at the end of every lab's controls. */
export const TOOLS: readonly ((lab: ToolHost) => unknown)[] = [
  ({ useData }) => useData && html`<hinge-data-dialog .useData=${useData}></hinge-data-dialog>`,
  ({ modelOnShow }) => modelOnShow && html`<hinge-model-dialog .current=${modelOnShow}></hinge-model-dialog>`,
  ({ code }) => code && html`<hinge-code-dialog .write=${code}></hinge-code-dialog>`,
];
