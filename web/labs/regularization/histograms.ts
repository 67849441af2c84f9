import { max, sum, tickStep } from "d3-array";
import type { Label, LinearClassifier, Unusual } from "hingelab";
import { bars } from "../../plots/bars.js";
import { chart } from "../../plots/chart.js";
import { binned, histogram } from "../../plots/histogram.js";
import { formatCount, formatPercent } from "../../ui/format.js";
import type { PanelView } from "../base/lab.js";
import { zeroShare } from "../charts/feature-weights.js";
import { trainerColumns } from "./columns.js";
import { TRAINERS } from "./definition.js";
import { latestOf, type RunState } from "./run.js";

const BINS = 20;

function nonzeroWeights({ weights, columns }: LinearClassifier<Label, Unusual>): Float64Array {
  const values = new Float64Array(weights.length * columns);
  let count = 0;
  for (const row of weights) for (const weight of row) if (weight !== 0) values[count++] = weight;
  return values.subarray(0, count);
}

export function histogramPanel({ trainers }: RunState): PanelView {
  const count = trainers[0].model.weights.length * trainers[0].model.columns;
  const spread = max(trainers, (trainer) => Math.sqrt(sum(latestOf(trainer).norms, (norm) => norm * norm) / count));
  const limit = tickStep(0, 2.5 * (spread || 0.1), 1);
  const width = (2 * limit) / BINS;
  const columns = trainers.map(({ name, model }) => {
    const zeros = zeroShare(model);
    const others = nonzeroWeights(model);
    return {
      title: { text: TRAINERS[name], tone: name, note: `${formatPercent(zeros)} exactly zero` },
      layers: [
        histogram(binned(others, [-limit, limit], BINS, 1 / count), {
          name: "other weights",
          tone: name,
          opacity: 0.8,
        }),
        bars([{ at: 0, value: zeros }], { name: "exact zeros", tone: "ink", thickness: 0.5 * width }),
      ],
    };
  });
  const shared = {
    x: { label: "weight", domain: [-limit - 1.5 * width, limit + 1.5 * width], ticks: [-limit, 0, limit] },
    y: { label: "share", sqrt: true, domain: [0, 1], ticks: [0, 0.05, 0.25, 0.5, 1], format: formatPercent },
    legend: [
      { label: "exact zeros", tone: "ink", mark: "swatch" },
      { label: "beyond the axis", tone: "muted", mark: "box" },
    ],
  } as const;
  return {
    plot: trainerColumns((height) => columns.map((column) => chart({ ...shared, ...column, height })), 174),
    summary: `Each trainer's ${formatCount(count, "weight")}, on shared bins and a square-root axis.`,
  };
}
