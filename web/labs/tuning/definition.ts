import { DATASET_NAMES } from "../../datasets/catalog.js";
import { datasetField } from "../../datasets/picker.js";
import { choiceField, numberField, seedField } from "../../ui/fields.js";
import type { Field, Settings } from "../../ui/settings.js";
import type { LabDefinition } from "../base/definition.js";
import { degreeField, scalingField } from "../base/fields.js";

/** A value on one of the heat map's axes, or 0 for that of the best cell. It is chosen on the map. */
const cellField = (label: string): Field<number> => ({
  ...numberField({ label, default: 0, min: 0, max: Number.MAX_VALUE }),
  control: undefined,
});

export const tuningLab = {
  id: "tuning",
  title: "Tuning",
  schema: {
    dataset: datasetField(DATASET_NAMES, "moons"),
    kernel: choiceField({ label: "Kernel", default: "rbf", choices: { rbf: "RBF", poly: "Polynomial" } }),
    degree: degreeField({ when: ({ kernel }) => kernel === "poly" }),
    folds: numberField({ label: "Folds", default: 5, min: 2, max: 10, integer: true }),
    penalty: choiceField({
      label: "Path's penalty",
      default: "l1",
      choices: { l1: "L1", l2: "L2", "elastic-net": "Elastic net" },
      when: (_, { regression }) => !regression,
    }),
    scaling: scalingField,
    seed: seedField,
    C: cellField("C"),
    gamma: cellField("γ"),
  },
  panels: {
    grid: { title: "Cross-validated score", width: 440 },
    model: { title: "The cell's model", width: 340 },
    confusion: { title: "Confusion matrix", width: 280 },
    path: { title: "Regularisation path", width: 440 },
    pathScore: { title: "Accuracy along the path", width: 340 },
    advice: { title: "Linear or kernel?", width: 280 },
  },
} satisfies LabDefinition;

export type TuningSettings = Settings<typeof tuningLab.schema>;
