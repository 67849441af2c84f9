// The panels that show the weights themselves.
import { max } from "d3-array";
import { bars } from "../../plots/bars.js";
import { chart } from "../../plots/chart.js";
import { facets } from "../../plots/facets.js";
import { images } from "../../plots/heat.js";
import { rule } from "../../plots/lines.js";
import { formatNumber } from "../../ui/format.js";
import type { PanelView } from "../base/lab.js";
import { featureWeights, largest } from "../charts/feature-weights.js";
import { trainerColumns } from "./columns.js";
import { TRAINERS } from "./definition.js";
import type { RunState, Trainer } from "./run.js";

const MOST_NAMED_FEATURES = 13;
const MOST_CLASSES = 12;
const MOST_BARS = 64;

export function weightsPanel({ split: { dataset, classes } }: RunState, { name, model }: Trainer): PanelView {
  const heading = `Weights of ${TRAINERS[name]}`;
  const sizes = featureWeights(model);
  const limit = max(sizes) || 1;
  if (dataset.image) {
    const pictures = model.weights.map((values, k) => ({ label: String(classes[k]), values }));
    return {
      heading,
      plot: images(pictures, { ...dataset.image, limit, signed: true, size: [60, 96] }),
      summary: `Ink on a positive pixel raises that class's score. Full colour is ±${formatNumber(limit)}.`,
    };
  }
  const tick = Number((0.7 * limit).toPrecision(1));
  const shown = largest(sizes, MOST_NAMED_FEATURES);
  const charts = model.weights.slice(0, MOST_CLASSES).map((row, k) =>
    chart({
      x: { label: "weight", domain: [-1.1 * limit, 1.1 * limit], ticks: [-tick, 0, tick] },
      y: { label: "feature", categories: shown.map((column) => dataset.features[column]) },
      height: Math.max(150, 66 + 14 * shown.length),
      title: { text: String(classes[k]) },
      legend: [],
      layers: [
        rule("x", 0),
        bars(
          shown.map((column, at) => ({ at, value: row[column] })),
          { name: "weight", tone: name, horizontal: true },
        ),
      ],
    }),
  );
  const some = shown.length < sizes.length ? ` These are the ${shown.length} features with the largest weights.` : "";
  const first =
    classes.length > MOST_CLASSES ? ` The first ${MOST_CLASSES} of ${classes.length} classes are drawn.` : "";
  return {
    heading,
    plot: facets(charts, { by: "class", minWidth: 110 }),
    summary: `A positive weight raises that class's score.${some}${first}`,
  };
}

export function featuresPanel({ split: { dataset }, trainers }: RunState): PanelView {
  const sizes = trainers.map(({ model }) => featureWeights(model));
  const shown = largest(sizes[0], MOST_BARS);
  const names = shown.map((column) => dataset.features[column]);
  const top = 1.1 * (max(sizes, (row) => max(row)) || 1);
  const named = shown.length <= MOST_NAMED_FEATURES;
  const some =
    shown.length < sizes[0].length ? `, for the ${shown.length} that ${TRAINERS[trainers[0].name]} weighs most` : "";
  const used = sizes.map((row) => `${row.filter(Boolean).length} of ${row.length}`);
  const column = ({ name }: Trainer, t: number, height: number) => {
    const size = { label: "size of weight", domain: [0, top] } as const;
    const items = shown.map((column, place) => ({ at: named ? place : place + 1, value: sizes[t][column] }));
    return chart({
      x: named ? size : { label: "feature", domain: [-1, shown.length + 1] },
      y: named ? { label: "feature", categories: names } : size,
      height,
      title: { text: TRAINERS[name], tone: name, note: `uses ${used[t]}` },
      layers: [bars(items, { tone: name, horizontal: named, thickness: named ? 0.7 : 0.85 })],
      table: () => items.map(({ value }, place) => ({ feature: names[place], "size of weight": value })),
    });
  };
  const charts = (height: number) => trainers.map((trainer, t) => column(trainer, t, height));
  return {
    plot: named
      ? facets(charts(Math.max(220, 80 + 18 * shown.length)), { by: "trainer" })
      : trainerColumns(charts, 220),
    summary: `A feature's largest weight in any class${some}. Features in use: ${trainers.map(({ name }, t) => `${TRAINERS[name]} ${used[t]}`).join(", ")}.`,
  };
}
