import { HingelabError } from "hingelab";
import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { findView, renderView, type View } from "../app/view.js";
import type { Dataset, GivenData } from "../datasets/dataset.js";
import { toDataset } from "../datasets/given.js";
import { LABS } from "../labs/index.js";
import { define, HingeElement } from "../ui/element.js";
import type { RawSettings } from "../ui/settings.js";
import { misnamed, readList, readSettingAttributes, SETTING_ATTRIBUTES } from "./attributes.js";
import type { HingeLabElement } from "./types.js";

/** A lab or a lesson in someone else's page. docs/embedding.md lists its attributes. */
class HingeLab extends HingeElement implements HingeLabElement {
  static override properties = {
    lab: {},
    lesson: {},
    controls: { converter: readList },
    panels: { converter: readList },
    data: { attribute: false },
  };
  static override styles = [
    HingeElement.styles,
    css`
      :host { padding: 12px; border-radius: 8px; background: var(--_background); }
      h2 { margin-bottom: 12px; font: 600 22px/1.2 var(--_serif); }
    `,
  ];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit must see this class, not its parent.
    return [...super.observedAttributes, ...SETTING_ATTRIBUTES];
  }

  declare lab: string | undefined;
  declare lesson: string | undefined;
  declare controls: readonly string[] | undefined;
  declare panels: readonly string[] | undefined;
  declare data: GivenData | undefined;
  /** Set by a script or by the reader; it lies on top of the attributes. */
  #changes: RawSettings = {};
  /** What the reader chose belongs to one view of one data set, and goes when they do. */
  #byReader = false;
  #dataset: Dataset | undefined;
  #dataProblem = "";

  constructor() {
    super();
    // A slide deck or a notebook would also act on keys that are meant for a control here.
    for (const type of ["keydown", "keypress", "keyup"]) {
      this.addEventListener(type, (event) => {
        if (!["PageUp", "PageDown", "Tab"].includes((event as KeyboardEvent).key)) event.stopPropagation();
      });
    }
  }

  get settings(): RawSettings {
    const schema = this.#find()?.lab.schema ?? {};
    return { ...readSettingAttributes(this, schema), ...this.#changes };
  }

  set settings(settings: RawSettings) {
    [this.#changes, this.#byReader] = [{ ...settings }, false];
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A script may have set this before the element was defined.
    const early = Object.getOwnPropertyDescriptor(this, "settings");
    if (early && Reflect.deleteProperty(this, "settings")) this.settings = early.value;
    // While the page is being parsed, a child with baked data may not be there yet.
    if (document.readyState !== "loading") this.#readBakedData();
    else document.addEventListener("DOMContentLoaded", () => this.#readBakedData(), { once: true });
  }

  override attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    super.attributeChangedCallback(name, before, text);
    this.#forget(name.replaceAll("-", ""), ...(name === "dataset" ? ["points"] : []));
    this.requestUpdate();
  }

  /** @param names In lower case. */
  #forget(...names: string[]): void {
    const kept = Object.entries(this.#changes).filter(([key]) => !names.includes(key.toLowerCase()));
    this.#changes = Object.fromEntries(kept);
  }

  #readBakedData(): void {
    const text = this.querySelector('script[type="application/json"]')?.textContent;
    if (!text || this.data) return;
    try {
      this.data = JSON.parse(text);
    } catch (error) {
      this.#dataProblem = `The data inside this figure is not JSON. ${error}`;
      this.requestUpdate();
    }
  }

  #find(): View | undefined {
    return this.lesson ? findView("lesson", this.lesson) : findView("lab", this.lab || LABS[0].id);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.#byReader && (changed.has("lab") || changed.has("lesson"))) this.#changes = {};
    if (!changed.has("data")) return;
    if (this.#byReader) this.#forget("dataset", "points", "xfeature", "yfeature");
    [this.#dataset, this.#dataProblem] = [undefined, ""];
    try {
      this.#dataset = this.data ? toDataset(this.data) : undefined;
    } catch (error) {
      if (!(error instanceof HingelabError)) throw error;
      this.#dataProblem = `This figure's data cannot be used. ${error.message}`;
    }
  }

  #keepSettings({ detail }: CustomEvent<{ settings: RawSettings }>): void {
    this.settings = detail.settings;
    this.#byReader = true;
  }

  #keepData({ detail }: CustomEvent<Dataset>): void {
    this.#dataset = detail;
  }

  override render(): TemplateResult {
    const view = this.#find();
    const problem = misnamed(this, view) || this.#dataProblem;
    const { settings, controls, panels } = this;
    return html`
      ${problem ? html`<p class="hint" role="alert">${problem}</p>` : nothing}
      <div @hinge-change=${this.#keepSettings} @hinge-data=${this.#keepData}>
        ${view?.lesson && html`<h2>${view.lesson.title}</h2>`}
        ${view && renderView({ ...view, settings, controls, panels, data: this.#dataset })}
      </div>
    `;
  }
}
define("hinge-lab", HingeLab);
