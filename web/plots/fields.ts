// Values sampled over the plane, drawn as contour lines or as filled regions.
import { range } from "d3-array";
import { contours } from "d3-contour";
import type { Tone } from "../ui/theme.js";
import type { Domain } from "./axes.js";
import type { Layer } from "./chart.js";
import { type LineStyle, lineLegend } from "./lines.js";
import { drawPath } from "./paint.js";
import type { Frame, Point } from "./plot.js";

/** A lattice of `size` × `size` points that spans two domains, edges included. */
export interface Grid {
  readonly x: Domain;
  readonly y: Domain;
  readonly size: number;
}

const along = ([from, to]: Domain, index: number, size: number) => from + ((to - from) * index) / (size - 1);

/** The rows to hand to a model. Values given to the layers below follow the same order. */
export function gridPoints({ x, y, size }: Grid): Point[] {
  return range(size * size).map((index) => [along(x, index % size, size), along(y, Math.floor(index / size), size)]);
}

/** The outlines, in the grid's own indices, of where the values reach the level. */
function outlines({ size }: Grid, values: ArrayLike<number>, level: number): Point[][] {
  const { coordinates } = contours()
    .size([size, size])
    .contour(values as number[], level);
  return coordinates.flat().map((ring) => ring.map(([column, row]) => [column - 0.5, row - 0.5]));
}

function pixelOf(frame: Frame, { x, y, size }: Grid, [column, row]: Point): Point {
  return [frame.x(along(x, column, size)), frame.y(along(y, row, size))];
}

/** The curves on which the values equal `level`, in pixels, with NaN for a gap. */
export function contourPaths(frame: Frame, grid: Grid, values: ArrayLike<number>, level: number): Point[][] {
  // An outline closes along the grid's border, which is no part of the curve.
  const inside = (point: Point) => point.every((index) => index >= 0 && index <= grid.size - 1);
  return outlines(grid, values, level).map((ring) =>
    ring.map((point) => (inside(point) ? pixelOf(frame, grid, point) : [NaN, NaN])),
  );
}

export function contour(grid: Grid, values: ArrayLike<number>, level: number, style: LineStyle = {}): Layer {
  return {
    legend: lineLegend(style),
    draw(frame) {
      for (const path of contourPaths(frame, grid, values, level)) drawPath(frame, path, style);
    },
  };
}

/** Tints where the values reach `level`. */
export function region(grid: Grid, values: ArrayLike<number>, level: number, tone: Tone, opacity = 0.12): Layer {
  return {
    draw(frame) {
      const { context } = frame;
      context.beginPath();
      for (const ring of outlines(grid, values, level)) {
        for (const [index, point] of ring.entries())
          context[index ? "lineTo" : "moveTo"](...pixelOf(frame, grid, point));
      }
      Object.assign(context, { fillStyle: frame.color(tone), globalAlpha: opacity });
      context.fill("evenodd");
      context.globalAlpha = 1;
    },
  };
}

/** Tints each point by the class with the highest score, and outlines the borders. `scores` is [point][class]. */
export function classRegions(grid: Grid, scores: readonly ArrayLike<number>[], tones: readonly Tone[]): Layer[] {
  const leads = range(scores[0].length).map(() => new Float64Array(scores.length));
  for (const [point, row] of scores.entries()) {
    let [best, second] = [-Infinity, -Infinity];
    for (let index = 0; index < row.length; index++) {
      second = Math.max(second, Math.min(best, row[index]));
      best = Math.max(best, row[index]);
    }
    for (const [index, lead] of leads.entries()) lead[point] = row[index] - (row[index] === best ? second : best);
  }
  // A level just above zero leaves a tie, as before training, untinted.
  const level = Number.MIN_VALUE;
  return [
    ...leads.map((lead, index) => region(grid, lead, level, tones[index])),
    ...leads.map((lead) => contour(grid, lead, level, { tone: "muted", width: 1 })),
  ];
}
