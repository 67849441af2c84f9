import { html, nothing } from "lit";
import type { Dataset } from "../../datasets/dataset.js";
import "../../ui/code-dialog.js";
import type { CodeSample } from "../../ui/code-dialog.js";
import "../own-data/data-dialog.js";
import "../own-data/model-dialog.js";
import type { ResultOnShow } from "../state/on-show.js";

/** What a tool may ask of the lab that it sits in. */
export interface ToolHost {
  /** Absent if the lab has no `dataset` setting. */
  readonly useData?: (data: Dataset) => void;
  readonly hasModels: boolean;
  readonly result: ResultOnShow | undefined;
  readonly code?: () => readonly CodeSample[];
}

/** The buttons at the end of every lab's controls. */
export const TOOLS: readonly ((lab: ToolHost) => unknown)[] = [
  ({ useData }) => useData && html`<hinge-data-dialog .useData=${useData}></hinge-data-dialog>`,
  ({ hasModels, result }) => (hasModels ? html`<hinge-model-dialog .shown=${result}></hinge-model-dialog>` : nothing),
  ({ code, result }) => code && html`<hinge-code-dialog .write=${code} .result=${result}></hinge-code-dialog>`,
];
