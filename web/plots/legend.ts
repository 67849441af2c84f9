import { drawPath, drawText, textWidth, traceMarker } from "./paint.js";
import type { Box, Frame, LegendEntry, Plot, Point, Surface } from "./plot.js";

const ROW_HEIGHT = 18;
const GAP = 12;
const MOST_CLASSES = 24;
const LABEL = { size: 12, align: "left", tone: "ink", maxWidth: 200 } as const;

const markWidth = ({ mark }: LegendEntry) => (["line", "dashed", "dotted"].includes(String(mark)) ? 23 : 14);

interface Placed {
  readonly entry: LegendEntry;
  readonly at: Point;
  readonly width: number;
}

/** Each distinct entry with its place, wrapped to the width. */
function layOut(surface: Surface, { legend = [] }: Plot, available: number): Placed[] {
  let [x, y] = [0, ROW_HEIGHT / 2];
  const distinct = [...new Map(legend.map((entry) => [entry.label, entry])).values()];
  // Only classes come in such numbers, and the entries that explain the other marks come after them.
  const classes = distinct.filter(({ mark }) => typeof mark === "number");
  const rest = classes.slice(MOST_CLASSES);
  const more = { label: `and ${rest.length} more`, tone: "background", mark: "swatch" } as const;
  return distinct.flatMap((given) => {
    if (rest.indexOf(given) > 0) return [];
    const entry = given === rest[0] ? more : given;
    const width = markWidth(entry) + Math.min(LABEL.maxWidth, textWidth(surface, entry.label, LABEL));
    if (x > 0 && x + width > available) [x, y] = [0, y + ROW_HEIGHT];
    const at: Point = [x, y];
    x += width + GAP;
    return { entry, at, width };
  });
}

function drawMark(surface: Surface, { mark, tone, opacity = 1 }: LegendEntry, [x, y]: Point): void {
  const { context, color } = surface;
  Object.assign(context, { fillStyle: color(tone), strokeStyle: color(tone), lineWidth: 1, globalAlpha: opacity });
  context.beginPath();
  if (mark === "swatch") context.fillRect(x, y - 5, 10, 10);
  else if (mark === "box") context.strokeRect(x + 0.5, y - 4.5, 9, 9);
  else if (mark === "ring" || typeof mark === "number") {
    traceMarker(context, mark === "ring" ? 0 : mark, [x + 5.5, y], mark === "ring" || opacity < 0.5 ? 4.8 : 3.6);
    context[mark === "ring" ? "stroke" : "fill"]();
  } else {
    const ends = [x, x + 18].map((end): Point => [end, y]);
    drawPath(surface, ends, { tone, width: 2, dash: mark === "line" ? undefined : mark });
  }
  context.globalAlpha = 1;
}

export function legendHeight(surface: Surface, plot: Plot, width: number): number {
  const last = layOut(surface, plot, width).at(-1);
  return last ? last.at[1] + ROW_HEIGHT / 2 + 4 : 0;
}

export interface Drawn {
  readonly frames: readonly Frame[];
  /** The label under a pixel, null elsewhere on the legend, and undefined off it. */
  legendAt(pixel: Point): string | null | undefined;
}

/** Draws the legend along one side of the box, and the plot in the rest. */
export function drawWithLegend(surface: Surface, plot: Plot, box: Box, side: "top" | "bottom" = "top"): Drawn {
  const used = legendHeight(surface, plot, box.width);
  const top = side === "top" ? box.top : box.top + box.height - used + 4;
  const placed = layOut(surface, plot, box.width);
  for (const { entry, at } of placed) {
    const [x, y] = [box.left + at[0], top + at[1]];
    drawMark(surface, entry, [x, y]);
    drawText(surface, entry.label, [x + markWidth(entry), y + 0.5], LABEL);
  }
  return {
    frames: plot.draw(surface, { ...box, top: box.top + (side === "top" ? used : 0), height: box.height - used }),
    legendAt([x, y]) {
      const row = placed.filter(({ at }) => Math.abs(top + at[1] - y) <= ROW_HEIGHT / 2);
      const under = row.find(({ at, width }) => Math.abs(box.left + at[0] + width / 2 - x) <= (width + GAP) / 2);
      return row.length > 0 ? (under?.entry.label ?? null) : undefined;
    },
  };
}
