import { formatNumber } from "../ui/format.js";
import type { Domain } from "./axes.js";
import { type BarStyle, bars } from "./bars.js";
import type { Layer } from "./chart.js";
import { toPixels } from "./lines.js";
import { drawPath, drawText } from "./paint.js";
import type { Point } from "./plot.js";

/** Equal bins over a domain, and what lies beyond each end of it. */
export interface Bins {
  readonly domain: Domain;
  readonly totals: ArrayLike<number>;
  readonly below: number;
  readonly above: number;
}

/** @param each What one value adds to its bin. */
export function binned(values: Iterable<number>, domain: Domain, count: number, each = 1): Bins {
  const [low, high] = domain;
  const totals = new Float64Array(count);
  let [below, above] = [0, 0];
  for (const value of values) {
    if (value < low) below += each;
    else if (value > high) above += each;
    else totals[Math.min(count - 1, Math.floor((count * (value - low)) / (high - low)))] += each;
  }
  return { domain, totals, below, above };
}

/** What lies beyond the bins stands hollow and apart, so leave one and a half bins of room on each side. */
export function histogram(bins: Bins, style: Pick<BarStyle, "name" | "tone" | "opacity"> = {}): Layer {
  const { name, tone = "accent" } = style;
  const [low, high] = bins.domain;
  const width = (high - low) / bins.totals.length;
  const edge = (bin: number) => Number((low + bin * width).toPrecision(12));
  const items = Array.from(bins.totals, (value, bin) => ({ at: low + (bin + 0.5) * width, value }));
  const within = bars(items, { ...style, thickness: 0.88 * width });
  const [below, above] = [
    { at: low - width, value: bins.below, sign: "‹", text: `below ${formatNumber(low, 6)}` },
    { at: high + width, value: bins.above, sign: "›", text: `above ${formatNumber(high, 6)}` },
  ];
  const beyond = [below, above].filter(({ value }) => value > 0);
  return {
    extent: [
      ...(within.extent ?? []),
      ...beyond.map(({ at, value }): Point => [at + (at < low ? -width : width) / 2, value]),
    ],
    legend: [...(within.legend ?? []), { label: "beyond the axis", tone: "muted", mark: "box" }],
    draw(frame) {
      within.draw(frame);
      for (const { at, value, sign } of beyond) {
        const [left, right] = [at - 0.4 * width, at + 0.4 * width];
        const corners: Point[] = [
          [left, 0],
          [left, value],
          [right, value],
          [right, 0],
        ];
        drawPath(
          frame,
          corners.map((corner) => toPixels(frame, corner)),
          { tone, width: 1 },
        );
        drawText(frame, sign, [frame.x(at), frame.y(value) - 8], { tone, size: 14, bold: true });
      }
    },
    table(x, y) {
      const row = (bin: string, from: number | undefined, to: number | undefined, value: number) => ({
        series: name,
        [x.label]: bin,
        from,
        to,
        [y.label]: value,
      });
      const span = (bin: number) => `from ${formatNumber(edge(bin), 6)} to ${formatNumber(edge(bin + 1), 6)}`;
      return [
        row(below.text, undefined, low, below.value),
        ...items.map(({ value }, bin) => row(span(bin), edge(bin), edge(bin + 1), value)),
        row(above.text, high, undefined, above.value),
      ];
    },
  };
}
