import { greatest } from "d3-array";
import type { PathPoint } from "hingelab";
import { chart } from "../../plots/chart.js";
import { line, rule } from "../../plots/lines.js";
import { formatNumber, formatPercent } from "../../ui/format.js";
import { classTone } from "../../ui/theme.js";
import type { PanelView } from "../base/lab.js";
import { featureWeights, largest, zeroShare } from "../charts/feature-weights.js";

const MOST_CURVES = 64;
const NAMED_CURVES = 4;
const LAMBDA = { label: "λ", log: true, domain: [1e-4, 10] } as const;

export function pathPanel(path: readonly PathPoint[], features: readonly string[]): PanelView {
  const sizes = path.map(({ model }) => featureWeights(model));
  const totals = features.map((_, column) => sizes.reduce((total, row) => total + row[column], 0));
  const [drawn, named] = [MOST_CURVES, NAMED_CURVES].map((count) => largest(totals, count));
  const points = (column: number) => path.map(({ lambda }, step) => [lambda, sizes[step][column]] as const);
  return {
    plot: chart({
      x: LAMBDA,
      y: { label: "size of weight" },
      height: 180,
      layers: [
        ...drawn.map((column) => line(points(column), { tone: "line", width: 1 })),
        ...named.map((column, rank) =>
          line(points(column), { name: features[column], tone: classTone(rank), width: 2 }),
        ),
      ],
      table: () =>
        drawn.flatMap((column) => points(column).map(([λ, size]) => ({ feature: features[column], λ, size }))),
    }),
    summary: "A linear classifier's largest weight on each feature, as the penalty grows.",
  };
}

export function pathScorePanel(path: readonly PathPoint[]): PanelView {
  const best = greatest(path, ({ score }) => score) as PathPoint;
  const curve = (value: (point: PathPoint) => number) => path.map((point) => [point.lambda, value(point)] as const);
  return {
    plot: chart({
      x: LAMBDA,
      y: { label: "share", domain: [0, 1], format: formatPercent },
      height: 180,
      layers: [
        rule("x", best.lambda, { dash: "dotted" }),
        line(
          curve(({ score }) => score),
          { name: "held-out accuracy", tone: "accent", width: 2 },
        ),
        line(
          curve(({ model }) => zeroShare(model)),
          { name: "zero weights", tone: "muted", dash: "dashed" },
        ),
      ],
    }),
    summary: `The best is ${formatPercent(best.score, 1)}, at λ = ${formatNumber(best.lambda, 2)}.`,
  };
}
