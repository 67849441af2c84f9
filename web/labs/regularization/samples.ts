// The panels that show training rows, as the chosen trainer sees them.
import { minIndex, range } from "d3-array";
import type { Label } from "hingelab";
import { denseRow, takeRows } from "../../datasets/rows.js";
import type { Interaction } from "../../plots/canvas.js";
import { images } from "../../plots/heat.js";
import { formatCount, formatNumber } from "../../ui/format.js";
import type { PanelView } from "../base/lab.js";
import { hingeTermsChart } from "../charts/hinge-terms.js";
import { type Projection, projectionChart } from "../charts/projection.js";
import { TRAINERS } from "./definition.js";
import type { Run, Trainer } from "./run.js";

const IMAGES_SHOWN = 24;

/** What the chosen trainer makes of the samples on the plot. */
export interface Verdicts {
  readonly trainer: Trainer;
  readonly predicted: readonly Label[];
}

/** @param sample The chosen sample, from 1, which `choose` changes. */
export function dataPanel(
  projection: Projection,
  verdicts: Verdicts | undefined,
  sample: number,
  choose: (sample: number) => void,
): PanelView {
  const { dataset, samples, dots } = projection;
  const interaction: Interaction = {
    instructions: "The left and right arrow keys choose the sample that the panel One sample shows.",
    pointer({ phase, pixel, frame }) {
      const distance = ({ at }: (typeof dots)[number]) =>
        Math.hypot(frame.x(at[0]) - pixel[0], frame.y(at[1]) - pixel[1]);
      if (phase === "down") choose(minIndex(dots, distance) + 1);
    },
    key({ key }) {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step) choose(((sample - 1 + step + dots.length) % dots.length) + 1);
      return Boolean(step);
    },
  };
  const wrong = verdicts?.predicted.filter((label, row) => label !== samples.y[row]).length;
  const verdict = verdicts ? ` ${TRAINERS[verdicts.trainer.name]} gets ${wrong} wrong.` : "";
  return {
    plot: projectionChart(projection, verdicts?.trainer.model, verdicts?.predicted, 232),
    interaction,
    summary: `${formatCount(dots.length, "sample")}, ${formatCount(dataset.features.length, "feature")}.${verdict}`,
  };
}

export function samplePanel({ split: { train, classes } }: Run, { name, model }: Trainer, sample: number): PanelView {
  const row = Math.min(sample, train.y.length) - 1;
  const { X, y } = takeRows(train, [row]);
  const { terms, dataLoss } = model.losses(X, y);
  const scored = { ...model.options, classes: classes.map(String), own: classes.indexOf(y[0]) };
  return {
    plot: hingeTermsChart({ ...scored, scores: model.decisionFunction(X)[0], terms: terms[0] }, 220),
    summary: `Sample ${row + 1} is of class ${y[0]}. With ${TRAINERS[name]} and Δ = ${formatNumber(scored.delta)}, its hinge terms add up to ${formatNumber(dataLoss)}. Choose another in the training data.`,
  };
}

export function imagesPanel(
  { dataset: { image, credit }, samples }: Projection,
  { trainer, predicted }: Verdicts,
): PanelView {
  if (!image) return undefined;
  const isWrong = (row: number) => predicted[row] !== samples.y[row];
  const rows = range(samples.y.length).sort((a, b) => Number(isWrong(b)) - Number(isWrong(a)));
  const pictures = rows.slice(0, IMAGES_SHOWN).map((row) => ({
    label: isWrong(row) ? `${samples.y[row]} as ${predicted[row]}` : String(samples.y[row]),
    tone: isWrong(row) ? ("warning" as const) : undefined,
    values: denseRow(samples.X, row),
  }));
  return {
    plot: images(pictures, { ...image, limit: 1, size: [42, 56] }),
    summary: `The mistakes of ${TRAINERS[trainer.name]} come first. Data: ${credit}.`,
  };
}
