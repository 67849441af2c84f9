// What a model says of the whole plane, besides its classes' regions: how sure it is, or where it sees nothing new.
import type { Label, OneClassSVM, SVC, Unusual } from "hingelab";
import type { Layer } from "../../plots/chart.js";
import { region } from "../../plots/fields.js";
import { classTone } from "../../ui/theme.js";
import { machineValues, sampleModel } from "../charts/regions.js";

const LEVELS = [0.5, 0.7, 0.9];
const OPACITY = 0.1;

const probabilities = new WeakMap<object, number[][]>();

/** A coat of a class's colour for each level that its probability passes. */
export function probabilityShading(model: SVC<Label, Unusual>, classes: readonly Label[]): Layer {
  return {
    legend: LEVELS.map((level, coats) => ({
      label: `p > ${level}`,
      tone: "muted",
      mark: "swatch",
      opacity: 1 - (1 - OPACITY) ** (coats + 1) + OPACITY,
    })),
    draw(frame) {
      const sampled = sampleModel(model, frame);
      const rows = probabilities.get(sampled) ?? model.predictProbabilities(sampled.points);
      probabilities.set(sampled, rows);
      for (const [column, label] of model.classes.entries()) {
        const values = rows.map((row) => row[column]);
        const tone = classTone(classes.indexOf(label));
        for (const level of LEVELS) region(sampled.grid, values, level, tone, OPACITY).draw(frame);
      }
    },
  };
}

export function familiarRegion(model: OneClassSVM): Layer {
  return {
    legend: [{ label: "like the points", tone: classTone(0), mark: "swatch", opacity: 0.2 }],
    draw(frame) {
      const sampled = sampleModel(model, frame);
      region(sampled.grid, machineValues(model, sampled), 0, classTone(0)).draw(frame);
    },
  };
}
