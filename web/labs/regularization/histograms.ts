import { max, sum, tickStep } from "d3-array";
import type { LinearClassifier } from "hingelab";
import { bars } from "../../plots/bars.js";
import { chart } from "../../plots/chart.js";
import { facets } from "../../plots/facets.js";
import { formatCount, formatPercent } from "../../ui/format.js";
import type { PanelView } from "../base/lab.js";
import { zeroShare } from "../charts/feature-weights.js";
import { FACETS } from "./curves.js";
import { TRAINERS } from "./definition.js";
import { latestOf, type Run } from "./run.js";

const BINS_A_SIDE = 10;

/** The share of the weights in each bin, zeros apart. The outermost bins also take what lies beyond them. */
function binShares({ weights, columns }: LinearClassifier, width: number): Float64Array {
  const shares = new Float64Array(2 * BINS_A_SIDE);
  const each = 1 / (weights.length * columns);
  for (const row of weights) {
    for (const weight of row) {
      if (weight !== 0)
        shares[Math.max(0, Math.min(shares.length - 1, Math.floor(weight / width) + BINS_A_SIDE))] += each;
    }
  }
  return shares;
}

export function histogramPanel({ trainers }: Run): PanelView {
  const count = trainers[0].model.weights.length * trainers[0].model.columns;
  const spread = max(trainers, (trainer) => Math.sqrt(sum(latestOf(trainer).norms, (norm) => norm * norm) / count));
  const limit = tickStep(0, 2.5 * (spread || 0.1), 1);
  const width = limit / BINS_A_SIDE;
  const charts = trainers.map(({ name, model }) => {
    const zeros = zeroShare(model);
    const bins = Array.from(binShares(model, width), (value, bin) => ({
      at: (bin - BINS_A_SIDE + 0.5) * width,
      value,
    }));
    return chart({
      x: { label: "weight", domain: [-1.05 * limit, 1.05 * limit], ticks: [-limit, 0, limit] },
      y: { label: "share", sqrt: true, domain: [0, 1], ticks: [0, 0.05, 0.25, 0.5, 1], format: formatPercent },
      height: 186,
      title: { text: TRAINERS[name], tone: name, note: `${formatPercent(zeros)} exactly zero` },
      legend: [],
      layers: [
        bars(bins, { name: "other weights", tone: name, thickness: 0.88 * width, opacity: 0.8 }),
        bars([{ at: 0, value: zeros }], { name: "exact zeros", tone: "ink", thickness: 0.5 * width }),
      ],
    });
  });
  return {
    plot: facets(charts, FACETS),
    summary: `Each trainer's ${formatCount(count, "weight")}, on shared bins and a square-root axis. The thin bar at 0 is the exact zeros.`,
  };
}
