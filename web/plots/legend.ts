import { drawPath, drawText, textWidth, traceMarker } from "./paint.js";
import type { Box, Frame, LegendEntry, Plot, Point, Surface } from "./plot.js";

const ROW_HEIGHT = 18;
const GAP = 12;
const MOST_ENTRIES = 24;
const LABEL = { size: 12, align: "left", tone: "ink", maxWidth: 200 } as const;

const markWidth = ({ mark }: LegendEntry) => (["line", "dashed", "dotted"].includes(String(mark)) ? 23 : 14);

/** Each distinct entry with its place, wrapped to the width. */
function layOut(surface: Surface, entries: readonly LegendEntry[], width: number): { entry: LegendEntry; at: Point }[] {
  let [x, y] = [0, ROW_HEIGHT / 2];
  const distinct = [...new Map(entries.map((entry) => [entry.label, entry])).values()];
  return distinct.slice(0, MOST_ENTRIES).map((entry) => {
    const needed = markWidth(entry) + Math.min(LABEL.maxWidth, textWidth(surface, entry.label, LABEL));
    if (x > 0 && x + needed > width) [x, y] = [0, y + ROW_HEIGHT];
    const at: Point = [x, y];
    x += needed + GAP;
    return { entry, at };
  });
}

function drawMark(surface: Surface, { mark, tone }: LegendEntry, [x, y]: Point): void {
  const { context, color } = surface;
  Object.assign(context, { fillStyle: color(tone), strokeStyle: color(tone), lineWidth: 1 });
  context.beginPath();
  if (mark === "swatch") context.fillRect(x, y - 5, 10, 10);
  else if (mark === "ring" || typeof mark === "number") {
    traceMarker(context, mark === "ring" ? 0 : mark, [x + 5.5, y], mark === "ring" ? 4.5 : 3.6);
    context[mark === "ring" ? "stroke" : "fill"]();
  } else {
    const ends = [x, x + 18].map((end): Point => [end, y]);
    drawPath(surface, ends, { tone, width: 2, dash: mark === "line" ? undefined : mark });
  }
}

export function legendHeight(surface: Surface, plot: Plot, width: number): number {
  const last = layOut(surface, plot.legend ?? [], width).at(-1);
  return last ? last.at[1] + ROW_HEIGHT / 2 + 4 : 0;
}

/** Draws the legend at the top of the box, and the plot in the rest. */
export function drawWithLegend(surface: Surface, plot: Plot, box: Box): Frame[] {
  for (const { entry, at } of layOut(surface, plot.legend ?? [], box.width)) {
    const [x, y] = [box.left + at[0], box.top + at[1]];
    drawMark(surface, entry, [x, y]);
    drawText(surface, entry.label, [x + markWidth(entry), y + 0.5], LABEL);
  }
  const used = legendHeight(surface, plot, box.width);
  return plot.draw(surface, { ...box, top: box.top + used, height: box.height - used });
}
