// The panels that follow a run over its iterations.
import { max, min, range } from "d3-array";
import { html, type TemplateResult } from "lit";
import type { Axis } from "../../plots/axes.js";
import { chart, type Layer } from "../../plots/chart.js";
import { facets } from "../../plots/facets.js";
import { type LineStyle, line, rule } from "../../plots/lines.js";
import { formatCount, formatNumber, formatPercent } from "../../ui/format.js";
import { tex } from "../../ui/formula.js";
import type { PanelView } from "../base/lab.js";
import { type RunSettings, TRAINERS, type TrainerName } from "./definition.js";
import type { Optima } from "./optima.js";
import { latestOf, type Reading, type Run, type Trainer } from "./run.js";

/** Shared by the rows of facets, so that each trainer has a column. */
export const FACETS = { by: "trainer", minWidth: 125, gutter: 54 };

const MOST_ROWS_DRAWN = 10;

const iterations = ({ totalIterations }: Run): Axis => ({
  label: "iteration",
  log: true,
  domain: [1, Math.max(10, totalIterations)],
});

/** A logarithmic axis has no iteration 0, so the start is drawn just off its edge. */
function curve({ readings }: Trainer, value: (reading: Reading) => number, style: LineStyle): Layer {
  return line(
    readings.map((reading) => [reading.iteration || 0.9, value(reading)]),
    style,
  );
}

const marks = ({ stages }: Run): Layer[] =>
  stages.slice(1).map(({ iteration }) => rule("x", iteration, { name: "setting changed", dash: "dotted" }));

const PENALTIES: Record<TrainerName, (settings: RunSettings) => TemplateResult> = {
  none: () => tex`\tone{penalty}{0}`,
  l2: ({ l2 }) => tex`\tone{penalty}{\tfrac12 \cdot ${formatNumber(l2)} \, \|W\|^2}`,
  l1: ({ l1 }) => tex`\tone{penalty}{${formatNumber(l1)} \, \|W\|_1}`,
  "elastic-net": ({ elasticL1, elasticL2 }) =>
    tex`\tone{penalty}{${formatNumber(elasticL1)} \, \|W\|_1 + \tfrac12 \cdot ${formatNumber(elasticL2)} \, \|W\|^2}`,
  "max-norm": ({ radius }) => tex`\tone{penalty}{0 \text{ if each } \|w_k\| \le ${formatNumber(radius)}}`,
};

function objective(trainer: Trainer, settings: RunSettings): TemplateResult {
  const now = latestOf(trainer);
  const [data, penalty, total] = [now.dataLoss, now.regularizationLoss, now.objective].map((value) =>
    formatNumber(value),
  );
  const hinge =
    settings.loss === "weston-watkins"
      ? tex`\tone{data-loss}{\tfrac1N \sum_i \sum_{k \ne y_i} \max(0, s_k - s_{y_i} + \Delta)} + {}`
      : tex`\tone{data-loss}{\tfrac1N \sum_i \sum_k \max(0, \Delta - t_{ik} s_k)} + {}`;
  return html`<p class="objective">
    <b class="tone-${trainer.name}">${TRAINERS[trainer.name]}</b> ${hinge} ${PENALTIES[trainer.name](settings)}
    <span>= <span class="tone-data-loss">${data}</span> + <span class="tone-penalty">${penalty}</span> = ${total}</span>
  </p>`;
}

export function lossPanel(run: Run, chosen: Trainer, settings: RunSettings, optima: Optima): PanelView {
  const highest = max(run.trainers, ({ readings }) => max(readings, (reading) => reading.objective)) || 1;
  const lowest = min(run.trainers, ({ readings }) => readings[0].objective / 1000) || highest / 1000;
  const y = { label: "loss", log: true, domain: [lowest, 1.2 * highest] } as const;
  const charts = run.trainers.map((trainer) => {
    const optimum = optima.of(trainer.name, settings);
    const note =
      formatNumber(latestOf(trainer).objective) + (optimum === undefined ? "" : `, best ${formatNumber(optimum)}`);
    return chart({
      x: iterations(run),
      y,
      height: 214,
      title: { text: TRAINERS[trainer.name] + (trainer === chosen ? " ◂" : ""), tone: trainer.name, note },
      layers: [
        curve(trainer, (reading) => reading.objective, { name: "total", width: 2.5 }),
        curve(trainer, (reading) => reading.dataLoss, { name: "data loss", tone: "data-loss" }),
        curve(trainer, (reading) => reading.regularizationLoss, { name: "regularisation loss", tone: "penalty" }),
        optimum !== undefined && rule("y", optimum, { name: "exact optimum", dash: "dashed", tone: "ink" }),
        ...marks(run),
      ],
    });
  });
  const diverged = run.trainers
    .filter(({ model }) => model.summary.status === "diverged")
    .map(({ name }) => TRAINERS[name]);
  const notes = [
    run.done
      ? `Finished after ${formatCount(run.iteration, "iteration")}.`
      : `Iteration ${formatNumber(run.iteration)} of ${formatNumber(run.totalIterations)}.`,
    diverged.length > 0
      ? `${diverged.join(", ")} ended above the start: lower the rate.`
      : "Choose a column to inspect that trainer.",
    optima.tooLarge ? "This data is too large for the exact optimum." : "",
  ];
  return {
    plot: facets(charts, FACETS),
    body: objective(chosen, settings),
    summary: notes.join(" "),
    table: () =>
      run.trainers.flatMap(({ name, readings }) =>
        readings.map(({ iteration, objective, dataLoss, regularizationLoss }) => ({
          trainer: TRAINERS[name],
          iteration,
          total: objective,
          "data loss": dataLoss,
          "regularisation loss": regularizationLoss,
          "exact optimum": optima.of(name, settings),
        })),
      ),
  };
}

export function accuracyPanel(run: Run): PanelView {
  const lowest =
    min(run.trainers, (trainer) => Math.min(latestOf(trainer).testAccuracy, latestOf(trainer).accuracy)) ?? 0;
  const floor = [0.8, 0.4].find((level) => lowest > level + 0.05) ?? 0;
  const scores = run.trainers.map(
    (trainer) => `${TRAINERS[trainer.name]} ${formatPercent(latestOf(trainer).testAccuracy, 1)}`,
  );
  return {
    plot: chart({
      x: iterations(run),
      y: { label: "accuracy", domain: [floor, 1], format: formatPercent },
      height: 170,
      legend: [
        { label: "test", tone: "muted", mark: "line" },
        { label: "training", tone: "muted", mark: "dotted" },
      ],
      layers: [
        ...run.trainers.flatMap((trainer) => [
          curve(trainer, (reading) => reading.accuracy, { tone: trainer.name, dash: "dotted", width: 1.25 }),
          curve(trainer, (reading) => reading.testAccuracy, { tone: trainer.name }),
        ]),
        ...marks(run),
      ],
    }),
    summary: html`Test: ${run.trainers.map(({ name }, index) => html`${index ? ", " : ""}<span class="tone-${name}" .style=${"white-space: nowrap"}>${scores[index]}</span>`)}.`,
    table: () =>
      run.trainers.flatMap(({ name, readings }) =>
        readings.map(({ iteration, accuracy, testAccuracy }) => ({
          trainer: TRAINERS[name],
          iteration,
          training: accuracy,
          test: testAccuracy,
        })),
      ),
  };
}

export function normsPanel(run: Run, { radius }: RunSettings): PanelView {
  const rows = range(Math.min(run.split.classes.length, MOST_ROWS_DRAWN));
  const longest = (trainer: Trainer) => `${TRAINERS[trainer.name]} ${formatNumber(max(latestOf(trainer).norms))}`;
  return {
    plot: chart({
      x: iterations(run),
      y: { label: "‖w‖ of a class" },
      height: (width) => Math.max(220, Math.min(400, width / 2)),
      layers: [
        ...run.trainers.flatMap((trainer) =>
          rows.map((row) =>
            curve(trainer, ({ norms }) => norms[row], {
              name: TRAINERS[trainer.name],
              tone: trainer.name,
              width: 1,
              opacity: 0.7,
            }),
          ),
        ),
        rule("y", radius, { name: "cap", dash: "dashed", tone: "ink" }),
        ...marks(run),
      ],
    }),
    summary: `Longest row: ${run.trainers.map(longest).join(", ")}. The cap is ${formatNumber(radius)}.`,
    table: () =>
      run.trainers.flatMap((trainer) =>
        latestOf(trainer).norms.map((length, row) => ({
          trainer: TRAINERS[trainer.name],
          class: run.split.classes[row],
          length,
        })),
      ),
  };
}
