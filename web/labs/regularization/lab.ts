import { DATASET_NAMES, loadDataset } from "../../datasets/catalog.js";
import { classesOf } from "../../datasets/dataset.js";
import { datasetField } from "../../datasets/picker.js";
import { principalPlane } from "../../datasets/plane.js";
import { chart } from "../../plots/chart.js";
import { scatter } from "../../plots/scatter.js";
import { seedField } from "../../ui/fields.js";
import { formatCount } from "../../ui/format.js";
import { defineLab, type LabDefinition } from "../definition.js";
import { Lab, type PanelView } from "../lab.js";

export const regularizationLab = {
  id: "regularization",
  title: "Regularisation",
  schema: {
    dataset: datasetField(
      DATASET_NAMES.filter((name) => name !== "noisy-curve"),
      "digits",
    ),
    seed: seedField,
  },
  panels: { data: { title: "Training data", width: 320 } },
} satisfies LabDefinition;

class RegularizationLab extends Lab<typeof regularizationLab> {
  protected readonly definition = regularizationLab;

  protected panel(): PanelView {
    const { dataset, seed } = this.values;
    const data = dataset === "own" ? this.data : loadDataset(dataset, { seed });
    if (!data) return undefined;
    const { labels, points } = principalPlane(data.X, data.scaling !== "none");
    const classes = classesOf(data.y);
    const dots = points.map((at, row) => ({ at, classIndex: classes.indexOf(data.y[row]) }));
    return {
      summary: `${formatCount(dots.length, "sample")}.`,
      plot: chart({
        x: { label: labels[0] },
        y: { label: labels[1] },
        layers: [scatter(dots, { classes: classes.map(String) })],
      }),
    };
  }
}
defineLab(regularizationLab, RegularizationLab);
