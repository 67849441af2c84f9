import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { define, HingeElement } from "../ui/element.js";
import type { Tone } from "../ui/theme.js";
import { drawWithLegend, legendHeight } from "./legend.js";
import { drawText } from "./paint.js";
import { requestPaint } from "./paint-queue.js";
import type { Frame, Plot, Point, Surface } from "./plot.js";

export interface PlotPointer {
  /** `"move"` is with the pointer pressed, and `"hover"` without. */
  readonly phase: "down" | "move" | "up" | "hover";
  /** In the units of the data, and in the canvas's pixels. */
  readonly at: Point;
  readonly pixel: Point;
  readonly frame: Frame;
  /** Which of several facets. */
  readonly facet: number;
  readonly event: PointerEvent;
}

export interface Interaction {
  /** How to use it by keyboard, for a screen reader. */
  readonly instructions: string;
  /** A touch drags on the plot and does not scroll the page. */
  readonly drags?: boolean;
  pointer(pointer: PlotPointer): void;
  /** Returns whether it used the key. */
  key(event: KeyboardEvent): boolean;
}

/** A plot that is off screen is painted only this often, for printing and for a quick scroll. */
const OFF_SCREEN_MILLISECONDS = 500;

/** Paints a plot at its element's width, in the current theme. */
export class PlotCanvas extends HingeElement {
  static override properties = { plot: { attribute: false }, interaction: { attribute: false }, label: {} };
  static override styles = [
    HingeElement.styles,
    css`
      :host { position: relative; }
      canvas { display: block; width: 100%; }
      canvas[tabindex] { cursor: crosshair; }
      canvas.drags { touch-action: none; user-select: none; }
      /* Each probe wears one tone. Its transition reports any change of theme, whatever the cause. */
      .probes * { position: absolute; transition: color 1ms; forced-color-adjust: none; }
    `,
  ];

  declare plot: Plot;
  declare interaction: Interaction | undefined;
  declare label: string;
  /** As last painted. */
  frames: readonly Frame[] = [];

  readonly #colors = new Map<Tone, string>();
  #width = 0;
  #fontFamily = "";
  #timer = 0;
  // Painting sets the height, which must not happen inside the observer's own callback.
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === this.#width) return;
    this.#width = contentRect.width;
    requestAnimationFrame(() => this.#restyle());
  });

  get #canvas(): HTMLCanvasElement {
    return this.renderRoot.querySelector("canvas") as HTMLCanvasElement;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  /** The plot under its label, on an opaque background, sharp enough for a slide. */
  toImage(): Promise<Blob> {
    const [margin, heading, width] = [16, 28, this.#width];
    const surface = this.#surface(document.createElement("canvas"));
    const height = this.#heightOn(surface);
    const { context } = surface;
    resize(context, width + 2 * margin, height + heading + 2 * margin, 3);
    context.fillStyle = surface.color("background");
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    drawText(surface, this.label, [margin, margin + 8], { tone: "ink", size: 15, bold: true, align: "left" });
    drawWithLegend(surface, this.plot, { left: margin, top: margin + heading, width, height });
    return new Promise((resolve) => context.canvas.toBlob((image) => resolve(image as Blob)));
  }

  #restyle(): void {
    this.#colors.clear();
    this.#fontFamily = getComputedStyle(this).fontFamily;
    this.#paint();
  }

  #probe(tone: Tone): string {
    const probes = this.renderRoot.querySelector(".probes") as Element;
    const className = `tone-${tone}`;
    const probe =
      probes.querySelector(`.${className}`) ??
      probes.appendChild(Object.assign(document.createElement("i"), { className }));
    const { color } = getComputedStyle(probe);
    this.#colors.set(tone, color);
    return color;
  }

  #surface(canvas: HTMLCanvasElement): Surface {
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    return { context, fontFamily: this.#fontFamily, color: (tone) => this.#colors.get(tone) ?? this.#probe(tone) };
  }

  #heightOn(surface: Surface): number {
    return Math.round(this.plot.height(this.#width) + legendHeight(surface, this.plot, this.#width));
  }

  readonly #paint = (): void => {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#width || !this.#fontFamily) return;
    const surface = this.#surface(this.#canvas);
    const height = this.#heightOn(surface);
    this.#canvas.style.height = `${height}px`;
    resize(surface.context, this.#width, height, devicePixelRatio);
    this.frames = drawWithLegend(surface, this.plot, { left: 0, top: 0, width: this.#width, height });
  };

  #pointer(event: PointerEvent): void {
    if (!this.interaction || this.frames.length === 0) return;
    const canvas = this.#canvas;
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    // A slide deck would take the drag for a swipe.
    event.stopPropagation();
    const shown = canvas.getBoundingClientRect();
    const zoom = shown.width / this.#width;
    const pixel: Point = [(event.clientX - shown.left) / zoom, (event.clientY - shown.top) / zoom];
    const facet = Math.max(
      0,
      this.frames.findLastIndex(({ box }) => pixel[0] >= box.left && pixel[1] >= box.top),
    );
    const frame = this.frames[facet];
    const moving = canvas.hasPointerCapture(event.pointerId) ? "move" : "hover";
    const phase = event.type === "pointerdown" ? "down" : event.type === "pointermove" ? moving : "up";
    this.interaction.pointer({
      phase,
      at: [frame.x.invert(pixel[0]), frame.y.invert(pixel[1])],
      pixel,
      frame,
      facet,
      event,
    });
  }

  #key(event: KeyboardEvent): void {
    if (this.interaction?.key(event)) event.preventDefault();
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has("plot") && !(changed.has("onScreen") && this.onScreen)) return;
    if (this.onScreen) requestPaint(this.#paint, this.interaction?.drags);
    else this.#timer ||= window.setTimeout(() => requestPaint(this.#paint), OFF_SCREEN_MILLISECONDS);
  }

  override render(): TemplateResult {
    const { interaction, label } = this;
    return html`
      <canvas
        role=${interaction ? "application" : "img"}
        aria-label=${interaction ? `${label}. ${interaction.instructions}` : label}
        tabindex=${interaction ? 0 : nothing}
        class=${interaction?.drags ? "drags" : ""}
        ?data-prevent-swipe=${interaction?.drags}
        @pointerdown=${this.#pointer}
        @pointermove=${this.#pointer}
        @pointerup=${this.#pointer}
        @pointercancel=${this.#pointer}
        @keydown=${this.#key}
      ></canvas>
      <div class="probes" @transitionend=${this.#restyle}></div>
    `;
  }
}
define("hinge-plot", PlotCanvas);

/** Clears the canvas and scales it so that one unit is one CSS pixel. */
function resize(context: CanvasRenderingContext2D, width: number, height: number, density: number): void {
  const { canvas } = context;
  const size = { width: Math.round(width * density), height: Math.round(height * density) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  context.reset();
  context.scale(density, density);
}
