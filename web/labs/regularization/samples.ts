// The panels that show training rows, as the chosen trainer sees them.
import { minIndex, range } from "d3-array";
import type { Label } from "hingelab";
import { denseRow } from "../../datasets/rows.js";
import type { Split } from "../../datasets/split.js";
import { images } from "../../plots/heat.js";
import type { Interaction } from "../../plots/pointer.js";
import { scatter } from "../../plots/scatter.js";
import { formatCount, formatNumber } from "../../ui/format.js";
import type { Tone } from "../../ui/theme.js";
import type { PanelView } from "../base/lab.js";
import { type Projection, project, projectionChart } from "../charts/projection.js";
import { type RunSettings, TRAINERS } from "./definition.js";
import type { Trainer } from "./run.js";

const IMAGES_SHOWN = 24;
/** The class whose marker is a square. */
const SQUARE = 2;
/** The regularisers have the other hues. With more classes than this, all are grey but that of the chosen sample. */
const CLASS_TONES: readonly Tone[] = ["class-0", "class-1", "ink"];

/** The features across and up, from 1, or both 0 for the principal components. */
export function axesOf({ dataset }: Split, { xFeature, yFeature }: RunSettings): [number, number] {
  const [across, up] = [xFeature, yFeature].map((place) => (place <= dataset.features.length ? place : 0));
  if (!across && !up) return [0, 0];
  return [across || (up === 1 ? 2 : 1), up || (across === 2 ? 1 : 2)];
}

export function projectSplit(split: Split, settings: RunSettings): Projection {
  const { dataset, train, classes } = split;
  const [across, up] = axesOf(split, settings);
  const tones = classes.length <= CLASS_TONES.length ? CLASS_TONES : classes.map((): Tone => "line");
  return project(dataset, train, classes, across ? [across - 1, up - 1] : undefined, tones);
}

/** What the chosen trainer makes of the samples on the plot. */
export interface Verdicts {
  readonly trainer: Trainer;
  readonly predicted: readonly Label[];
}

/** @param row That of the chosen sample, which `choose` changes. */
export function dataPanel(
  projection: Projection,
  verdicts: Verdicts | undefined,
  row: number,
  choose: (row: number) => void,
): PanelView {
  const { dataset, classes, samples, dots, rows } = projection;
  const interaction: Interaction = {
    instructions: "The left and right arrow keys choose the sample that the panel One sample shows.",
    tap({ pixel, frame, inside }) {
      if (inside) choose(minIndex(dots, ({ at }) => Math.hypot(frame.x(at[0]) - pixel[0], frame.y(at[1]) - pixel[1])));
    },
    key({ key }) {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step) choose((row + step + dots.length) % dots.length);
      return Boolean(step);
    },
  };
  const chosen = dots.at(row);
  const fellows =
    classes.length > CLASS_TONES.length ? dots.filter((dot) => dot.classIndex === chosen?.classIndex) : [];
  const name = verdicts && TRAINERS[verdicts.trainer.name];
  const wrong = verdicts?.predicted.filter((label, at) => label !== samples.y[at]).length;
  const count =
    dots.length < rows ? `${formatNumber(dots.length)} of ${formatCount(rows, "sample")}` : formatCount(rows, "sample");
  const verdict = verdicts ? ` ${name} gets ${wrong}${dots.length < rows ? " of these" : ""} wrong.` : "";
  return {
    plot: projectionChart(projection, verdicts?.trainer.model, verdicts?.predicted, 240, {
      mistakeTone: verdicts?.trainer.name,
      under:
        fellows.length > 0 &&
        scatter(
          fellows.map(({ at }) => ({ at })),
          { name: `class ${samples.y[row]}`, tone: "muted", radius: 1.8 },
        ),
      over: chosen && scatter([{ at: chosen.at, classIndex: SQUARE }], { tone: "ink", hollow: true, radius: 6 }),
    }),
    interaction,
    summary: `${count}, ${formatCount(dataset.features.length, "feature")}.${verdict}`,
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
    tone: isWrong(row) ? trainer.name : undefined,
    values: denseRow(samples.X, row),
  }));
  return {
    plot: images(pictures, { ...image, limit: 1, size: [42, 56] }),
    summary: `The mistakes of ${TRAINERS[trainer.name]} come first. Data: ${credit}.`,
  };
}
