// A plot as a file for a slide: under its heading, with its legend, on an opaque background.
import { drawWithLegend, legendHeight } from "./legend.js";
import { drawText, resize, textWidth } from "./paint.js";
import type { Pen, Plot, Surface } from "./plot.js";
import { SvgPen } from "./svg.js";

export type ImageFormat = "png" | "svg";

export interface Figure {
  readonly plot: Plot;
  readonly width: number;
  readonly heading: string;
  readonly status?: string;
}

const MARGIN = 16;
const HEADING_HEIGHT = 28;
const HEADING = { tone: "ink", size: 15, bold: true, align: "left" } as const;
/** Sharp enough for a projector. */
const PNG_DENSITY = 3;

export async function imageOf(figure: Figure, theme: Omit<Surface, "context">, format: ImageFormat): Promise<Blob> {
  const { plot, width, heading, status = "" } = figure;
  const canvas = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  const height = Math.round(plot.height(width) + legendHeight({ ...theme, context: canvas }, plot, width));
  const page = [width + 2 * MARGIN, height + HEADING_HEIGHT + 2 * MARGIN] as const;
  const draw = (context: Pen) => {
    const surface = { ...theme, context };
    context.fillStyle = theme.color("background");
    context.fillRect(0, 0, ...page);
    const room = width - textWidth(surface, status, HEADING);
    drawText(surface, heading, [MARGIN, MARGIN + 8], { ...HEADING, maxWidth: room });
    drawText(surface, status, [MARGIN + width, MARGIN + 8], { tone: "warning", size: 13, bold: true, align: "right" });
    drawWithLegend(surface, plot, { left: MARGIN, top: MARGIN + HEADING_HEIGHT, width, height });
  };
  if (format === "svg") {
    const pen = new SvgPen(...page, canvas);
    draw(pen);
    return pen.toBlob();
  }
  resize(canvas, ...page, PNG_DENSITY);
  draw(canvas);
  return new Promise((resolve) => canvas.canvas.toBlob((image) => resolve(image as Blob)));
}
