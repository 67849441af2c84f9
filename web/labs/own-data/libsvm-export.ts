// What LIBSVM needs to give the same predictions. It knows no scaling and no text, so there is more than the model.
import { type Label, loadModel, writeLibsvm, writeLibsvmFiles } from "hingelab";
import { html, nothing, type TemplateResult } from "lit";
import { denseRow } from "../../datasets/rows.js";
import { download } from "../../ui/download.js";
import type { ResultOnShow } from "../state/on-show.js";
import type { PortableModel } from "./portable.js";

export interface LibsvmExport {
  readonly model: string;
  readonly range: string | null;
  /** The whole number that stands for each class, where the classes are not such numbers already. */
  readonly numbers?: ReadonlyMap<Label, number>;
  /** The text of the rows that the model was made from, where the page has them. */
  readonly data?: () => string;
}

const MOST_CLASSES_LISTED = 30;

/** A label that reads as a whole number, such as `+1` or `01`, stays that number. */
function numberClasses(classes: readonly Label[]): Map<Label, number> | undefined {
  const isWhole = (value: unknown) => value === (Number(value) | 0);
  if (classes.every(isWhole)) return undefined;
  const read = classes.map(Number);
  const rising = read.every((number, k) => isWhole(number) && (k === 0 || number > read[k - 1]));
  return new Map(classes.map((label, k) => [label, rising ? read[k] : k]));
}

export async function exportToLibsvm({ model }: PortableModel, shown?: ResultOnShow): Promise<LibsvmExport> {
  const numbers = "classes" in model ? numberClasses(model.classes) : undefined;
  const numbered = numbers
    ? await loadModel({ ...model.toJSON(), schema: undefined, classes: [...numbers.values()] })
    : model;
  const data =
    shown &&
    (() => {
      const { dataset, columns } = shown;
      const pick = (values: Float64Array) => columns?.map((column) => values[column]) ?? [];
      const X = columns ? dataset.y.map((_, row) => pick(denseRow(dataset.X, row))) : dataset.X;
      return writeLibsvm(
        X,
        dataset.y.map((label) => numbers?.get(label) ?? Number(label)),
      );
    });
  return { ...writeLibsvmFiles(numbered), numbers, data };
}

export const saveText = (name: string, text: string): void => download(name, new Blob([text]));

/** The rest of the files, and how to use them. */
export function renderLibsvmExport(
  { range, numbers, data }: LibsvmExport,
  attempt: (act: () => void) => void,
): TemplateResult {
  const scale = range ? "svm-scale -r model.range data.libsvm > scaled.libsvm\n" : "";
  const key = [...(numbers ?? [])].map(([label, number]) => `${number} is ${label}`);
  const more = key.length > MOST_CLASSES_LISTED ? ", and so on in sorted order" : "";
  return html`<section aria-label="For LIBSVM">
    <p>
      Saved model.libsvm.
      ${range ? html`<strong>It needs scaled data</strong>, so save the range file too.` : nothing}
      ${numbers ? `Its classes are numbers: ${key.slice(0, MOST_CLASSES_LISTED).join(", ")}${more}.` : nothing}
    </p>
    <pre tabindex="0">${scale}svm-predict ${range ? "scaled" : "data"}.libsvm model.libsvm predicted.txt</pre>
    <div class="row">
      ${range && html`<button class="primary" @click=${() => saveText("model.range", range)}>Save model.range</button>`}
      ${data && html`<button @click=${() => attempt(() => saveText("data.libsvm", data()))}>Save data.libsvm</button>`}
    </div>
  </section>`;
}
