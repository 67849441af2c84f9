// The panels that show one cell's model on the held-out rows.
import { max, sum } from "d3-array";
import { confusionMatrix, SVC } from "hingelab";
import type { Split } from "../../datasets/split.js";
import { paddedExtent } from "../../plots/axes.js";
import { chart } from "../../plots/chart.js";
import { heat } from "../../plots/heat.js";
import { line } from "../../plots/lines.js";
import { scatter } from "../../plots/scatter.js";
import { formatCount, formatNumber } from "../../ui/format.js";
import type { PanelView } from "../base/lab.js";
import { type Projection, projectionChart } from "../charts/projection.js";
import { scoreText } from "./grid.js";
import type { Opened } from "./search.js";

export function modelPanel({ test }: Split, projection: Projection, { model, predicted, score }: Opened): PanelView {
  const { C, gamma } = model.options;
  const heading = `C = ${formatNumber(C)}, γ = ${formatNumber(gamma)}`;
  const result = `${scoreText(score, !(model instanceof SVC))} on ${formatCount(test.y.length, "held-out row")}`;
  const summary = `${result}, with ${formatCount(model.supportIndices.length, "support vector")}.`;
  if (model instanceof SVC) return { heading, summary, plot: projectionChart(projection, model, predicted, 240) };

  const dots = predicted.map((value, row) => ({ at: [Number(test.y[row]), Number(value)] as const }));
  const domain = paddedExtent(dots.flatMap(({ at }) => at));
  const diagonal = domain.map((end) => [end, end] as const);
  const layers = [
    line(diagonal, { tone: "muted", dash: "dashed" }),
    scatter(dots, { name: "held-out row", radius: 2.5, opacity: 0.6 }),
  ];
  return {
    heading,
    summary,
    plot: chart({ x: { label: "actual", domain }, y: { label: "predicted", domain }, height: 240, layers }),
  };
}

export function confusionPanel({ test }: Split, { predicted }: Opened): PanelView {
  const { classes, counts } = confusionMatrix(test.y, predicted);
  const categories = classes.map(String);
  const all = counts.flatMap((line, row) =>
    line.map((value, column) => ({ row, column, value, share: value / (sum(line) || 1) })),
  );
  const mistakes = all.filter(({ row, column, value }) => row !== column && value > 0);
  const worst = mistakes.find(({ value }) => value === max(mistakes, (cell) => cell.value));
  const cells = all
    .filter(({ value }) => value > 0 || classes.length <= 20)
    .map(({ share, ...cell }) => ({
      ...cell,
      tone: cell.row === cell.column ? ("accent" as const) : ("warning" as const),
      strength: cell.value > 0 ? 0.12 + 0.82 * share : 0.02,
      label: cell.value > 0 || classes.length < 6 ? String(cell.value) : undefined,
    }));
  const commonest = worst ? ` The commonest is ${categories[worst.row]} taken for ${categories[worst.column]}.` : "";
  return {
    plot: chart({
      x: { label: "predicted", categories },
      y: { label: "actual", categories },
      height: 262,
      layers: [heat(cells, "rows")],
    }),
    summary: `${formatCount(
      sum(mistakes, ({ value }) => value),
      "mistake",
    )} on the held-out rows.${commonest}`,
  };
}
