import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { controlStyles } from "./controls.js";
import { HingeElement } from "./element.js";
import { icon } from "./icons.js";

/** A quiet button that opens a dialog, whose content exists only while it is open. */
export abstract class DialogTool extends HingeElement {
  static override styles: CSSResultGroup = [HingeElement.styles, controlStyles];
  static override properties: PropertyDeclarations = { isOpen: { state: true } };

  declare isOpen: boolean | undefined;
  protected abstract readonly about: {
    readonly icon: Parameters<typeof icon>[0];
    readonly button: string;
    readonly title: string;
  };

  protected abstract content(): unknown;
  protected opening?(): void;

  protected async open(): Promise<void> {
    if (this.isOpen) return;
    this.opening?.();
    this.isOpen = true;
    await this.updateComplete;
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  protected close(): void {
    this.renderRoot.querySelector("dialog")?.close();
  }

  #closed(): void {
    this.isOpen = false;
  }

  override render(): TemplateResult {
    const { button, title } = this.about;
    return html`
      <button class="quiet" aria-haspopup="dialog" @click=${this.open}>${icon(this.about.icon)}${button}</button>
      <dialog aria-labelledby="title" @close=${this.#closed}>
        <header>
          <h2 id="title">${title}</h2>
          <button class="quiet" aria-label="Close" @click=${this.close}>${icon("close")}</button>
        </header>
        ${this.isOpen ? this.content() : nothing}
      </dialog>
    `;
  }
}
