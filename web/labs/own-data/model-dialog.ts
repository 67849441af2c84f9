import { HingelabError, type SVC, type Warning, writeLibsvmModel } from "hingelab";
import { html, nothing } from "lit";
import { DialogTool } from "../../ui/dialog-tool.js";
import { download } from "../../ui/download.js";
import { define } from "../../ui/element.js";
import { formatCount } from "../../ui/format.js";
import { LatestJob } from "../../ui/latest-job.js";
import { statusMeaning } from "../../ui/status.js";
import { csvFile, type Table } from "../../ui/table.js";
import type { ResultOnShow } from "../state/on-show.js";
import { renderEncoding, renderPicker } from "./forms.js";
import { type ModelOnShow, predictFile } from "./predictions.js";
import type { ReadingOptions } from "./reading.js";

/** Saves the model on show, or applies it to a second file. */
class ModelDialog extends DialogTool {
  static override properties = { shown: { attribute: false } };

  declare shown: ResultOnShow | undefined;
  protected readonly about = { icon: "save", button: "Model", title: "Take the model with you" } as const;
  readonly #predicting = new LatestJob<{ table: Table; notes: readonly Warning[] }>(this, { always: true });
  #refusal = "";
  #file: File | undefined;
  #options: ReadingOptions = {};

  protected override opening(): void {
    [this.#refusal, this.#file] = ["", undefined];
    this.#predicting.clear();
  }

  #saveJson({ model, dataset, columns }: ModelOnShow): void {
    const features = columns?.map((column) => dataset.features[column]) ?? dataset.features;
    const saved = { ...model.toJSON(), data: { features, schema: dataset.schema } };
    download("model.json", new Blob([JSON.stringify(saved)], { type: "application/json" }));
  }

  #saveLibsvm({ model }: ModelOnShow): void {
    try {
      download("model.libsvm", new Blob([writeLibsvmModel(model as SVC)]));
    } catch (error) {
      if (!(error instanceof HingelabError)) throw error;
      this.#refusal = error.message;
      this.requestUpdate();
    }
  }

  #predict(shown: ModelOnShow, file = this.#file, options = this.#options): void {
    [this.#file, this.#options, this.#refusal] = [file, options, ""];
    this.#predicting.clear();
    if (file) this.#predicting.run((job) => predictFile(shown, file, options.encoding, job));
  }

  #renderApplying(shown: ModelOnShow): unknown {
    if (!shown.dataset.schema)
      return html`<p class="muted">With your own data, you can also apply the model to a second file here.</p>`;
    const { value, progress } = this.#predicting;
    return html`
      <p>Apply it to a second file that has the same columns. The target may be absent.</p>
      <div class="row" .style=${"align-items: end"}>
        ${renderPicker("Pick a file to predict", (file) => this.#predict(shown, file))}
        ${renderEncoding(this.#options, (options) => this.#predict(shown, this.#file, options))}
        ${progress === undefined ? nothing : html`<progress aria-label="Predicting" .value=${progress}></progress>`}
        ${value && html`<button class="primary" @click=${() => download("predictions.csv", csvFile(value.table))}>Save ${formatCount(value.table.length, "prediction")}</button>`}
      </div>
      ${value?.notes.map(({ message }) => html`<p class="muted">${message}</p>`)}
    `;
  }

  protected content(): unknown {
    const { shown } = this;
    if (!shown) return html`<p>There is no model yet.</p>`;
    const problem = this.#refusal || this.#predicting.error?.message || statusMeaning(shown.status);
    return html`
      <p>The model on show, trained on ${shown.dataset.name}. The library's <code>loadModel</code> opens its JSON.</p>
      <div class="row">
        <button @click=${() => this.#saveJson(shown)}>Save as JSON</button>
        <button @click=${() => this.#saveLibsvm(shown)}>Save for LIBSVM</button>
      </div>
      ${this.#renderApplying(shown)} ${problem ? html`<p class="hint" role="alert">${problem}</p>` : nothing}
    `;
  }
}
define("hinge-model-dialog", ModelDialog);
