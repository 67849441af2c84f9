import { css, html, type TemplateResult } from "lit";
import { define, HingeElement } from "./element.js";
import { icon } from "./icons.js";

export interface CodeSample {
  /** Such as "JavaScript" or "scikit-learn". */
  readonly title: string;
  readonly code: string;
}

/** A block of code with a button that copies it. */
class CodeBlock extends HingeElement {
  static override properties = { sample: { attribute: false }, outcome: { state: true } };
  static override styles = [
    HingeElement.styles,
    css`
      .row { margin: 16px 0 6px; }
      h3 { margin-right: auto; font-size: 14px; }
      pre { max-height: 300px; }
    `,
  ];

  declare sample: CodeSample;
  declare outcome: string | undefined;

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.sample.code);
      this.outcome = "Copied";
    } catch {
      // A sandboxed frame has no clipboard.
      getSelection()?.selectAllChildren(this.renderRoot.querySelector("pre") as Node);
      this.outcome = "Selected: press Ctrl+C or ⌘C";
    }
  }

  override render(): TemplateResult {
    const { title, code } = this.sample;
    return html`
      <div class="row">
        <h3>${title}</h3>
        <span class="muted" role="status">${this.outcome}</span>
        <button aria-label="Copy ${title}" @click=${this.#copy}>Copy</button>
      </div>
      <pre tabindex="0" role="group" aria-label=${title}>${code}</pre>
    `;
  }
}
define("hinge-code", CodeBlock);

/** The "Copy as code" button and its dialog. The code is written only when asked for. */
class CodeDialog extends HingeElement {
  static override properties = { samples: { state: true } };

  declare write: () => readonly CodeSample[];
  declare samples: readonly CodeSample[] | undefined;

  async #open(): Promise<void> {
    this.samples = this.write();
    await this.updateComplete;
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  #closed(): void {
    this.samples = undefined;
  }

  override render(): TemplateResult {
    return html`
      <button class="quiet" @click=${this.#open}>${icon("code")}Copy as code</button>
      <dialog aria-labelledby="title" @close=${this.#closed}>
        <header>
          <h2 id="title">This view as code</h2>
          <button class="quiet" aria-label="Close" @click=${() => this.renderRoot.querySelector("dialog")?.close()}>
            ${icon("close")}
          </button>
        </header>
        ${this.samples?.map((sample) => html`<hinge-code .sample=${sample}></hinge-code>`)}
      </dialog>
    `;
  }
}
define("hinge-code-dialog", CodeDialog);
