import type { Tone } from "../ui/theme.js";
import type { Axis } from "./axes.js";
import type { Layer } from "./chart.js";
import { toPixels } from "./lines.js";
import { drawText } from "./paint.js";
import type { Point } from "./plot.js";

export interface Bar {
  /** Its middle: a category's index, or the centre of a histogram's bin. */
  readonly at: number;
  readonly value: number;
  /** Where it starts. Default: 0. */
  readonly base?: number;
  readonly tone?: Tone;
  /** Written at its end. */
  readonly label?: string;
}

export interface BarStyle {
  /** Puts the bars in the legend and the table. */
  readonly name?: string;
  readonly tone?: Tone;
  /** In units of the axis that they stand on. Default: 0.7. */
  readonly thickness?: number;
  readonly opacity?: number;
  /** The bars stand on the y axis. */
  readonly horizontal?: boolean;
}

/** Bars by category or, with a bin's width as their thickness, a histogram. */
export function bars(items: readonly Bar[], style: BarStyle = {}): Layer {
  const { name, tone = "accent", thickness = 0.7, opacity = 1, horizontal } = style;
  const point = (at: number, value: number): Point => (horizontal ? [value, at] : [at, value]);
  const corners = ({ at, value, base = 0 }: Bar) => [point(at - thickness / 2, base), point(at + thickness / 2, value)];
  const row = (along: Axis, across: Axis) => (bar: Bar) => ({
    series: name,
    [along.label]: along.categories?.[Math.round(bar.at)] ?? bar.at,
    [across.label]: bar.value,
  });
  return {
    extent: items.flatMap(corners),
    legend: name ? [{ label: name, tone, mark: "swatch" }] : [],
    draw(frame) {
      for (const bar of items) {
        const [[x0, y0], [x1, y1]] = corners(bar).map((corner) => toPixels(frame, corner));
        Object.assign(frame.context, { fillStyle: frame.color(bar.tone ?? tone), globalAlpha: opacity });
        frame.context.fillRect(x0, y0, x1 - x0, y1 - y0);
        frame.context.globalAlpha = 1;
        if (!bar.label) continue;
        const outwards = bar.value < (bar.base ?? 0) ? -1 : 1;
        const at: Point = horizontal ? [x1 + 4 * outwards, (y0 + y1) / 2] : [(x0 + x1) / 2, y1 - 8 * outwards];
        const align = horizontal ? (outwards > 0 ? "left" : "right") : "center";
        drawText(frame, bar.label, at, { tone: "ink", align, halo: true });
      }
    },
    table: (x, y) => (name ? items.map(horizontal ? row(y, x) : row(x, y)) : []),
  };
}
