// Labelled samples on a plane, with a model's mistakes.
import { mean, minIndex, range } from "d3-array";
import type { Label } from "hingelab";
import type { Dataset, Samples } from "../../datasets/dataset.js";
import { featurePlane, principalPlane } from "../../datasets/plane.js";
import { denseRow, rowLength, takeRows } from "../../datasets/rows.js";
import { paddedExtent } from "../../plots/axes.js";
import { type Chart, chart, type Layer } from "../../plots/chart.js";
import { images } from "../../plots/heat.js";
import { type Dot, scatter } from "../../plots/scatter.js";
import { still } from "../../plots/still.js";
import { classTone, type Tone } from "../../ui/theme.js";
import { type Classifier, predictedRegions } from "./regions.js";

export interface Projection {
  readonly dataset: Dataset;
  readonly classes: readonly Label[];
  /** The first rows of those given: as many as can be drawn in a frame. */
  readonly samples: Samples;
  /** How many were given. */
  readonly rows: number;
  /** Of each class. */
  readonly tones: readonly Tone[];
  readonly dots: readonly Required<Pick<Dot, "at" | "classIndex">>[];
  readonly labels: readonly [string, string];
  /** Whether the plane is the model's whole space, so that its regions can be drawn. */
  readonly whole: boolean;
  /** The dots. */
  readonly marks: Layer;
  /** A picture for each class, if the samples are images. */
  readonly pictures?: Layer;
}

const MOST_DOTS = 1000;
const MOST_VALUES = 1e5;

const radiusFor = (count: number) => (count > 400 ? 1.8 : 3);

/** @param features Two columns. Default: the principal components, if there are more than two. */
export function project(
  dataset: Dataset,
  all: Samples,
  classes: readonly Label[],
  features?: [number, number],
  tones: readonly Tone[] = classes.map((_, index) => classTone(index)),
): Projection {
  const count = Math.min(all.y.length, MOST_DOTS, Math.max(100, Math.floor(MOST_VALUES / rowLength(all.X))));
  const samples = takeRows(all, range(count));
  const columns = dataset.features.length;
  const chosen = columns > 2 ? features : ([0, 1] as [number, number]);
  const { labels, points } = chosen
    ? featurePlane(samples.X, dataset.features, chosen)
    : principalPlane(samples.X, dataset.scaling !== "none");
  const dots = points.map((at, row) => ({ at, classIndex: Math.max(0, classes.indexOf(samples.y[row])) }));
  const projection = {
    dataset,
    classes,
    samples,
    rows: all.y.length,
    tones,
    dots,
    labels: [labels[0], labels[1] || "(no second feature)"],
    whole: columns === 2,
  } as const;
  const pictures = thumbnails(projection);
  return { ...projection, marks: still(cloudOf(projection)), pictures: pictures && still(pictures) };
}

/** Classes that all share one tone have one entry in the key. */
function cloudOf({ classes, dots, tones }: Omit<Projection, "marks">): Layer {
  const style = { classes: classes.map(String), radius: radiusFor(dots.length), opacity: 0.85 };
  const whole = scatter(dots, style);
  const parts = classes.map((_, index) =>
    scatter(
      dots.filter((dot) => dot.classIndex === index),
      { ...style, tone: tones[index] },
    ),
  );
  const alike = classes.length > 1 && tones.every((tone) => tone === tones[0]);
  return {
    ...whole,
    legend: alike
      ? [{ label: `${classes.length} classes`, tone: tones[0], mark: 0 }]
      : whole.legend?.map((entry, index) => ({ ...entry, tone: tones[index] })),
    draw(frame) {
      for (const part of parts.length > 0 ? parts : [whole]) part.draw(frame);
    },
  };
}

const THUMBNAIL = 20;

/** The picture of each class's most central sample, in its place. */
function thumbnails({
  dataset: { image },
  classes,
  samples,
  dots,
  tones,
}: Omit<Projection, "marks">): Layer | undefined {
  if (!image) return undefined;
  const pictures = classes.map((_, index) => {
    const own = dots.filter((dot) => dot.classIndex === index);
    const [x = 0, y = 0] = [0, 1].map((axis) => mean(own, (dot) => dot.at[axis]));
    const central = own[minIndex(own, ({ at }) => Math.hypot(at[0] - x, at[1] - y))];
    const picture = { label: "", values: denseRow(samples.X, dots.indexOf(central)) };
    return { at: central.at, plot: images([picture], { ...image, limit: 1, size: [THUMBNAIL, THUMBNAIL] }) };
  });
  return {
    draw(frame) {
      for (const [index, { at, plot }] of pictures.entries()) {
        const [left, top] = [frame.x(at[0]), frame.y(at[1])].map((middle) => Math.round(middle - THUMBNAIL / 2));
        frame.context.fillStyle = frame.color(tones[index]);
        frame.context.fillRect(left - 2, top - 2, THUMBNAIL + 3, THUMBNAIL + 3);
        plot.draw(frame, { left, top, width: THUMBNAIL, height: THUMBNAIL });
      }
    },
  };
}

interface Extras {
  /** Default: ink. */
  readonly mistakeTone?: Tone;
  /** Drawn on the dots: the first under the pictures and rings, and the second over them. */
  readonly under?: Layer | false;
  readonly over?: Layer | false;
}

/** @param predicted The model's class for each of the projection's samples. */
export function projectionChart(
  projection: Projection,
  model: Classifier | undefined,
  predicted: readonly Label[] | undefined,
  height: number,
  { mistakeTone = "ink", under, over }: Extras = {},
): Chart {
  const { classes, samples, dots, labels, whole } = projection;
  const wrong = dots.filter((_, row) => predicted && predicted[row] !== samples.y[row]);
  const axis = (index: number) => ({
    label: labels[index],
    domain: paddedExtent(dots.map(({ at }) => at[index])),
    grid: false,
  });
  return chart({
    x: axis(0),
    y: axis(1),
    height,
    layers: [
      whole && model && predictedRegions(model, classes, projection.tones),
      projection.marks,
      under && { ...under, table: undefined },
      projection.pictures,
      scatter(
        wrong.map(({ at }) => ({ at })),
        {
          name: "mistake",
          tone: mistakeTone,
          hollow: true,
          radius: radiusFor(dots.length) + 2.5,
          opacity: wrong.length > 100 ? 0.25 : 0.9,
        },
      ),
      over,
    ],
  });
}
