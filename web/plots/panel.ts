import { css, html, nothing, type TemplateResult } from "lit";
import { download } from "../ui/download.js";
import { define, HingeElement } from "../ui/element.js";
import { icon } from "../ui/icons.js";
import { type ResultStatus, statusMark, statusText } from "../ui/status.js";
import { csvFile, renderTable, type Table } from "../ui/table.js";
import "./canvas.js";
import type { PlotCanvas } from "./canvas.js";
import type { ImageFormat } from "./image.js";
import type { Plot } from "./plot.js";
import type { Interaction } from "./pointer.js";

export interface PanelContent {
  readonly heading: string;
  /** What the plot shows now, in a sentence or two. It is the caption, and what a screen reader gets. */
  readonly summary: string | TemplateResult;
  /** A word or two if what is drawn is stale, cancelled or unfinished. Saved images carry it too. */
  readonly status?: ResultStatus;
  readonly plot?: Plot;
  readonly interaction?: Interaction;
  /** Markup under the plot, or in place of one. */
  readonly body?: unknown;
  /** Default: the plot's. */
  readonly table?: () => Table;
  /** From 0 to 1 while its numbers are being computed. */
  readonly progress?: number;
}

/** The frame of every figure: heading, plot, caption, the numbers as a table, and saving. */
class Panel extends HingeElement {
  static override properties = { content: { attribute: false }, open: { state: true } };
  static override styles = [
    HingeElement.styles,
    css`
      :host { min-width: 0; }
      header { position: relative; min-height: 26px; display: flex; align-items: center; justify-content: space-between; }
      h2 { font-size: 14px; font-weight: 600; }
      header button { min-height: 26px; }
      .progress { position: absolute; bottom: 0; width: 100%; height: 2px; }
      .progress div { height: 100%; background: var(--_accent); animation: appear 0.3s step-end; }
      @keyframes appear { from { opacity: 0; } }
      figcaption { margin-top: 4px; color: var(--_muted); font-size: 12.5px; line-height: 1.4; overflow-wrap: anywhere; }
      .numbers { max-height: 240px; margin-top: 6px; overflow: auto; }
      .row { margin-top: 8px; }
      thead { position: sticky; top: 0; background: var(--_background); }
    `,
  ];

  declare content: PanelContent;
  declare open: boolean | undefined;

  get table(): Table {
    return this.content.table?.() ?? this.content.plot?.table() ?? [];
  }

  get #fileName(): string {
    return this.content.heading.toLowerCase().replace(/[^\p{L}\d]+/gu, "-");
  }

  async #saveImage(format: ImageFormat): Promise<void> {
    const plot = this.renderRoot.querySelector("hinge-plot") as PlotCanvas;
    download(`${this.#fileName}.${format}`, await plot.toImage(format, statusText(this.content.status)));
  }

  #saveTable(): void {
    download(`${this.#fileName}.csv`, csvFile(this.table));
  }

  #toggle(): void {
    this.open = !this.open;
  }

  #renderNumbers(): TemplateResult {
    return html`
      <div class="row">
        <button ?hidden=${!this.content.plot} @click=${() => this.#saveImage("png")}>${icon("save")}Save PNG</button>
        <button ?hidden=${!this.content.plot} @click=${() => this.#saveImage("svg")}>${icon("save")}Save SVG</button>
        <button @click=${this.#saveTable}>${icon("save")}Save CSV</button>
      </div>
      <div class="numbers" tabindex="0" role="group" aria-label="${this.content.heading}: table">
        ${renderTable(this.table)}
      </div>
    `;
  }

  override render(): TemplateResult {
    const { heading, summary, status, plot, interaction, table, progress } = this.content;
    return html`
      <figure aria-labelledby="heading" aria-busy=${progress !== undefined}>
        <header>
          <h2 id="heading">${heading}</h2>
          ${statusMark(status)}
          <button
            class="quiet"
            title="Show the numbers, or save as PNG, SVG or CSV"
            aria-label="${heading}: numbers and saving"
            aria-expanded=${Boolean(this.open)}
            ?hidden=${!plot && !table}
            @click=${this.#toggle}
          >
            ${icon("table")}
          </button>
          ${
            progress === undefined
              ? nothing
              : html`<div class="progress" role="progressbar" aria-label=${heading} aria-valuenow=${Math.round(100 * progress)}>
                  <div .style=${`width: ${Math.max(2, 100 * progress)}%`}></div>
                </div>`
          }
        </header>
        ${plot ? html`<hinge-plot .plot=${plot} .interaction=${interaction} .label=${heading}></hinge-plot>` : nothing}
        <slot></slot>
        <figcaption>${summary}</figcaption>
      </figure>
      ${this.open ? this.#renderNumbers() : nothing}
    `;
  }
}
define("hinge-panel", Panel);
