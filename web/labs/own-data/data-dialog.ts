import type { ColumnType } from "hingelab";
import { css, html, nothing } from "lit";
import { classesOf, type Dataset } from "../../datasets/dataset.js";
import { DialogTool } from "../../ui/dialog-tool.js";
import { define } from "../../ui/element.js";
import { formatCount } from "../../ui/format.js";
import { LatestJob } from "../../ui/latest-job.js";
import { renderChoices, renderColumns, renderPicker, renderReadingOptions } from "./forms.js";
import { type Choices, type Content, datasetOf, firstChoices, type ReadingOptions, readFile } from "./reading.js";

/** Takes a file that is picked, pasted, or dropped anywhere on the lab, and shows how it was read. */
class DataDialog extends DialogTool {
  static override styles = [
    DialogTool.styles,
    css`
      dialog { width: min(900px, 100vw - 24px); }
      textarea { flex: 1 1 200px; height: 30px; padding: 4px 8px; border: 1px dashed var(--_muted); border-radius: 6px; background: none; resize: none; }
      ::placeholder { color: var(--_muted); }
      progress { width: 100%; }
      summary { color: var(--_muted); cursor: pointer; }
      .choices, details .row { align-items: end; gap: 4px 16px; }
      .columns { max-height: 280px; margin-top: 12px; overflow: auto; }
      .columns :is(th, td) { text-align: left; }
      .columns th label { display: flex; align-items: center; gap: 6px; min-height: 24px; color: var(--_ink); font-weight: 400; }
      .columns select { min-height: 24px; padding: 0 2px; }
      thead { position: sticky; top: 0; background: var(--_background); }
      ul { margin: 8px 0 0; padding-left: 18px; font-size: 13px; }
      .row > span { flex: 1; }
    `,
  ];

  declare useData: (data: Dataset) => void;
  protected readonly about = { icon: "open", button: "Your data", title: "Use your own data" } as const;
  readonly #reading = new LatestJob<Content>(this, { always: true });
  readonly #encoding = new LatestJob<ReturnType<typeof datasetOf>>(this, { always: true });
  #file: File | undefined;
  #options: ReadingOptions = {};
  #choices: Choices | undefined;
  #drops: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#drops = new AbortController();
    const lab = (this.getRootNode() as ShadowRoot).host as HTMLElement;
    const accept = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) this.#take(file);
    };
    for (const type of ["dragover", "drop"] as const)
      lab.addEventListener(type, accept, { signal: this.#drops.signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#drops?.abort();
  }

  #take(file: File): void {
    this.#file = file;
    void this.open();
    this.#read({});
  }

  #paste(event: Event): void {
    const box = event.target as HTMLTextAreaElement;
    const text = event instanceof ClipboardEvent ? event.clipboardData?.getData("text") : box.value;
    event.preventDefault();
    box.value = "";
    if (text) this.#take(new File([text], "Pasted data"));
  }

  /** @param kept The user's choices, where the columns stay the same. */
  #read(options: ReadingOptions, kept?: Choices): void {
    this.#options = options;
    this.#encoding.clear();
    if (!kept) this.#reading.clear();
    this.#reading.run(async (job) => {
      const content = await readFile(this.#file as File, options, job);
      job.signal.throwIfAborted();
      this.#choose(kept ?? firstChoices(content), content);
      return content;
    });
  }

  #choose(change: Partial<Choices>, content = this.#reading.value as Content): void {
    const choices = { ...this.#choices, task: undefined, ...change } as Choices;
    this.#choices = choices;
    this.#encoding.clear();
    this.#encoding.run(async () => datasetOf(content, choices));
  }

  #retype(name: string, type: ColumnType): void {
    this.#read({ ...this.#options, types: { ...(this.#options.types as object), [name]: type } }, this.#choices);
  }

  #use(dataset: Dataset): void {
    this.close();
    this.useData(dataset);
  }

  #renderPreview(content: Content, choices: Choices): unknown {
    const table = "table" in content ? content.table : undefined;
    const { dataset, notes = [] } = this.#encoding.value ?? {};
    const choose = (change: Partial<Choices>) => this.#choose({ task: choices.task, ...change });
    const target =
      dataset?.task === "classification"
        ? formatCount(classesOf(dataset.y).length, "class", "classes")
        : "a quantity to predict";
    return html`
      ${renderChoices(table, choices, choices.task ?? dataset?.task, choose)}
      ${table && renderColumns(table, choices, { choose, retype: (name, type) => this.#retype(name, type) })}
      ${notes.length > 0 ? html`<ul class="muted">${notes.map(({ message }) => html`<li>${message}</li>`)}</ul>` : nothing}
      <div class="row">
        <span role="status">${dataset && `${content.name}: ${formatCount(dataset.y.length, "row")}, ${formatCount(dataset.features.length, "feature")}, ${target}.`}</span>
        <button class="primary" ?disabled=${!dataset} @click=${() => dataset && this.#use(dataset)}>Use this data</button>
      </div>
    `;
  }

  protected content(): unknown {
    const { value, progress } = this.#reading;
    const error = this.#reading.error ?? this.#encoding.error;
    return html`
      <p class="muted">Drop a CSV, TSV or LIBSVM file here, pick one, or paste rows. It never leaves this browser.</p>
      <div class="row">
        ${renderPicker("Pick a file", (file) => this.#take(file))}
        <textarea aria-label="Paste rows here" placeholder="Paste rows here" @paste=${this.#paste} @change=${this.#paste}></textarea>
      </div>
      ${progress === undefined ? nothing : html`<p><progress aria-label="Reading" .value=${progress}></progress></p>`}
      ${error ? html`<p class="hint" role="alert">${error.message}</p>` : nothing}
      ${this.#file && renderReadingOptions(this.#options, error?.code === "invalid-file", (options) => this.#read(options))}
      ${value && this.#choices && this.#renderPreview(value, this.#choices)}
    `;
  }
}
define("hinge-data-dialog", DataDialog);
