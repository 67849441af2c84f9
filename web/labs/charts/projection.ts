// Labelled samples on a plane, with a model's mistakes.
import { mean, minIndex, range } from "d3-array";
import type { Label } from "hingelab";
import type { Dataset, Samples } from "../../datasets/dataset.js";
import { featurePlane, principalPlane } from "../../datasets/plane.js";
import { denseRow, rowLength, takeRows } from "../../datasets/rows.js";
import { paddedExtent } from "../../plots/axes.js";
import { type Chart, chart, type Layer } from "../../plots/chart.js";
import { images } from "../../plots/heat.js";
import type { Frame } from "../../plots/plot.js";
import { type Dot, scatter } from "../../plots/scatter.js";
import { still } from "../../plots/still.js";
import { classTone } from "../../ui/theme.js";
import { type Classifier, predictedRegions } from "./regions.js";

export interface Projection {
  readonly dataset: Dataset;
  readonly classes: readonly Label[];
  /** The first rows of those given: as many as can be drawn in a frame. */
  readonly samples: Samples;
  readonly dots: readonly Required<Pick<Dot, "at" | "classIndex">>[];
  readonly labels: readonly [string, string];
  /** Whether the plane is the model's whole space, so that its regions can be drawn. */
  readonly whole: boolean;
  /** The dots, and a picture for each class if the samples are images. */
  readonly marks: Layer;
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
    dots,
    labels: [labels[0], labels[1] || "(no second feature)"],
    whole: columns === 2,
  } as const;
  const cloud = scatter(dots, { classes: classes.map(String), radius: radiusFor(count), opacity: 0.8 });
  const pictures = thumbnails(projection);
  const draw = (frame: Frame) => {
    cloud.draw(frame);
    frame.context.globalAlpha = 1;
    pictures?.draw(frame);
  };
  return { ...projection, marks: still({ ...cloud, draw }) };
}

const THUMBNAIL = 20;

/** The picture of each class's most central sample, in its place. */
function thumbnails({ dataset: { image }, classes, samples, dots }: Omit<Projection, "marks">): Layer | undefined {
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
        frame.context.fillStyle = frame.color(classTone(index));
        frame.context.fillRect(left - 2, top - 2, THUMBNAIL + 3, THUMBNAIL + 3);
        plot.draw(frame, { left, top, width: THUMBNAIL, height: THUMBNAIL });
      }
    },
  };
}

/** @param predicted The model's class for each of the projection's samples. */
export function projectionChart(
  projection: Projection,
  model: Classifier | undefined,
  predicted: readonly Label[] | undefined,
  height: number,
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
      whole && model && predictedRegions(model, classes),
      projection.marks,
      scatter(
        wrong.map(({ at }) => ({ at })),
        {
          name: "mistake",
          tone: "ink",
          hollow: true,
          radius: radiusFor(dots.length) + 2.5,
          opacity: wrong.length > 100 ? 0.25 : 0.9,
        },
      ),
    ],
  });
}
