import type { Tone } from "../ui/theme.js";
import type { Layer } from "./chart.js";
import { drawText } from "./paint.js";
import type { Box, Plot, Surface } from "./plot.js";

/** Fills a box with a tone at a strength from 0 to 1, over the background. */
function tint({ context, color }: Surface, { left, top, width, height }: Box, tone: Tone, strength: number): void {
  Object.assign(context, { fillStyle: color(tone), globalAlpha: Math.min(1, strength || 0) });
  const [x, y] = [Math.round(left), Math.round(top)];
  context.fillRect(x, y, Math.round(left + width) - x, Math.round(top + height) - y);
  context.globalAlpha = 1;
}

export interface HeatCell {
  readonly column: number;
  readonly row: number;
  readonly value: number;
  /** The depth of colour, from 0 to 1. */
  readonly strength: number;
  readonly tone?: Tone;
  /** Written in the cell where it fits. */
  readonly label?: string;
}

/** Cells at whole positions, for a chart whose axes have categories. `name` heads the values in the table. */
export function heat(cells: readonly HeatCell[], name: string): Layer {
  return {
    draw(frame) {
      const [width, height] = [frame.x, frame.y].map((scale) => Math.abs(scale(1) - scale(0)) - 1);
      for (const { column, row, strength, tone = "accent", label } of cells) {
        const [x, y] = [frame.x(column), frame.y(row)];
        tint(frame, { left: x - width / 2, top: y - height / 2, width, height }, tone, strength);
        if (!label || width < 6.5 * label.length || height < 12) continue;
        drawText(frame, label, [x, y], { tone: strength > 0.65 ? "background" : "ink" });
      }
    },
    table: (x, y) =>
      cells.map(({ column, row, value }) => ({
        [y.label]: y.categories?.[row] ?? row,
        [x.label]: x.categories?.[column] ?? column,
        [name]: value,
      })),
  };
}

export interface Picture {
  readonly label: string;
  readonly tone?: Tone;
  /** Pixels in row order. */
  readonly values: ArrayLike<number>;
}

export interface ImageOptions {
  readonly width: number;
  readonly height: number;
  /** The value that gets full colour. */
  readonly limit: number;
  /** Colours by sign, as for weights, in place of ink. */
  readonly signed?: boolean;
  /** The least and the most pixels across for one picture. */
  readonly size?: readonly [number, number];
}

const LABEL_HEIGHT = 18;

/** Small labelled pictures in rows. */
export function images(pictures: readonly Picture[], options: ImageOptions): Plot {
  const { width, height, limit, signed, size: [least, most] = [44, 96] } = options;
  const gap = Math.round(least / 7);
  const shape = (available: number) => {
    const rows = Math.ceil(pictures.length / Math.max(1, Math.floor((available + gap) / (least + gap))));
    const columns = Math.ceil(pictures.length / rows);
    const pitch = Math.min(most + gap, (available + gap) / columns);
    const pixel = (pitch - gap - 1) / width;
    return { rows, columns, pitch, pixel, rowHeight: pixel * height + LABEL_HEIGHT + 2 };
  };
  return {
    legend: signed ? (["positive", "negative"] as const).map((tone) => ({ label: tone, tone, mark: "swatch" })) : [],
    height: (available) => Math.ceil(shape(available).rows * shape(available).rowHeight),
    draw(surface, box) {
      const { columns, pitch, pixel, rowHeight } = shape(box.width);
      for (const [index, { label, tone, values }] of pictures.entries()) {
        const left = box.left + (index % columns) * pitch;
        const top = box.top + Math.floor(index / columns) * rowHeight;
        tint(surface, { left, top, width: pixel * width, height: pixel * height }, "surface", 1);
        for (let at = 0; at < values.length; at++) {
          const cell = {
            left: left + (at % width) * pixel,
            top: top + Math.floor(at / width) * pixel,
            width: pixel,
            height: pixel,
          };
          const ink = signed ? (values[at] > 0 ? "positive" : "negative") : (tone ?? "ink");
          tint(surface, cell, ink, Math.abs(values[at]) / limit);
        }
        drawText(surface, label, [left + (pixel * width) / 2, top + pixel * height + 9], { maxWidth: pitch });
      }
      return [];
    },
    table: () =>
      pictures.flatMap(({ label, values }) =>
        Array.from(values, (value, at) => ({ image: label, row: Math.floor(at / width), column: at % width, value })),
      ),
  };
}
