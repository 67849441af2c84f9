import { expect, test } from "vitest";
import { scaleFor, ticksFor } from "../../web/plots/axes.ts";
import { chart } from "../../web/plots/chart.ts";
import { binned, histogram } from "../../web/plots/histogram.ts";
import { line } from "../../web/plots/lines.ts";

const axes = { x: { label: "weight" }, y: { label: "share" } };

test("a logarithmic axis with a zero draws it inside the plot, clear of the smallest power of ten", () => {
  const axis = { label: "loss", log: true, zero: true, domain: [0.001, 10] };
  const scale = scaleFor(axis, () => []).range([0, 160]);
  expect(ticksFor(axis, scale, 6).map(({ text }) => text)).toEqual(["0", "0.001", "0.01", "0.1", "1", "10"]);
  expect(scale(0)).toBeGreaterThan(2);
  expect(scale(0.001) - scale(0)).toBeGreaterThan(12);
  expect(scale(1e-5)).toBeGreaterThan(scale(0));
  expect(scale(10) - scale(1)).toBeCloseTo(scale(1) - scale(0.1), 0);
});

test("one that fits itself to its values has a zero only if they do", () => {
  const firstTick = (values) => {
    const axis = { label: "loss", log: true };
    return ticksFor(
      axis,
      scaleFor(axis, () => values),
      5,
    )[0].value;
  };
  expect([firstTick([0, 0.1, 100]), firstTick([0.1, 100])]).toEqual([0, 0.1]);
});

test("values beyond a histogram's bins are saved as such, and not as the outermost bins", () => {
  const bins = binned([-7, -2, -0.5, 0.5, 0.6, 2, 2.1, 33], [-2, 2], 2, 1 / 8);
  expect(chart({ ...axes, layers: [histogram(bins)] }).table()).toEqual([
    { weight: "below −2", to: -2, share: 1 / 8 },
    { weight: "from −2 to 0", from: -2, to: 0, share: 2 / 8 },
    { weight: "from 0 to 2", from: 0, to: 2, share: 3 / 8 },
    { weight: "above 2", from: 2, share: 2 / 8 },
  ]);
});

test("a curve can be in the table without being in the legend, and its gaps are no rows", () => {
  const plot = chart({
    ...axes,
    layers: [
      line(
        [
          [0, 1],
          [NaN, NaN],
          [2, 3],
        ],
        { series: "row 1" },
      ),
    ],
  });
  expect(plot.legend).toEqual([]);
  expect(plot.table()).toEqual([
    { series: "row 1", weight: 0, share: 1 },
    { series: "row 1", weight: 2, share: 3 },
  ]);
});
