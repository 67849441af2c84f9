import type { AnyLoss, Regularizer } from "hingelab";
import { DATASET_NAMES } from "../../datasets/catalog.js";
import { datasetField } from "../../datasets/picker.js";
import { slider } from "../../ui/controls.js";
import {
  choiceField,
  listField,
  numberField,
  placeField,
  seedField,
  suitedField,
  toggleField,
} from "../../ui/fields.js";
import type { ControlContext, Field, RawSettings, Settings } from "../../ui/settings.js";
import type { LabDefinition } from "../base/definition.js";
import { scalingField } from "../base/fields.js";
import { earlierField } from "./stages.js";

export type TrainerName = Regularizer["type"];

export const TRAINERS = {
  none: "None",
  l2: "L2",
  l1: "L1",
  "elastic-net": "Elastic net",
  "max-norm": "Max-norm",
} as const satisfies Record<TrainerName, string>;

export const LOSSES = {
  "weston-watkins": "Weston–Watkins",
  "one-vs-rest": "One-vs-rest",
  "crammer-singer": "Crammer–Singer",
  softmax: "Softmax",
} as const satisfies Record<AnyLoss, string>;

const hasHinge = ({ loss }: RawSettings) => loss !== "softmax";

const strength = (label: string, tone: TrainerName, initial: number, folded = false) =>
  numberField({ label, tone, folded, default: initial, min: 1e-4, max: 1, log: true });

const axis = (label: string) =>
  placeField({
    label,
    default: 0,
    none: "Principal component",
    names: ({ features = [] }) => features,
    when: (_, { features = [] }: ControlContext) => features.length > 2,
    folded: true,
  });

const CHANGEABLE = {
  l2: strength("L2 λ", "l2", 0.01),
  l1: strength("L1 λ", "l1", 0.004),
  elasticL1: strength("Elastic λ₁", "elastic-net", 0.002),
  radius: numberField({ label: "Max-norm cap", tone: "max-norm", default: 2, min: 0.1, max: 100, log: true }),
  elasticL2: strength("Elastic λ₂", "elastic-net", 0.008, true),
  rate: numberField({
    label: "Rate ×",
    help: "The size of the steps, as a multiple of the library's default for this data.",
    // The library's own rate is made to arrive soon, and gives rough curves on the way.
    default: 0.2,
    min: 0.01,
    max: 1000,
    log: true,
    folded: true,
  }),
};

const sample = { label: "Sample", default: 1, min: 1, max: 5000, integer: true, folded: true };

const sampleField: Field<number> = {
  ...numberField(sample),
  control: (value, change, { samples = sample.max }) => slider({ ...sample, max: samples }, value, change),
};

export const regularizationLab = {
  id: "regularization",
  title: "Regularisation",
  schema: {
    dataset: datasetField(
      DATASET_NAMES.filter((name) => name !== "noisy-curve"),
      "digits",
    ),
    ...CHANGEABLE,
    trainer: choiceField({
      label: "Inspect",
      help: "The trainer whose mistakes, formula and weights are shown. A click on its curves chooses it too.",
      default: "l2",
      choices: TRAINERS,
      folded: true,
    }),
    loss: choiceField({
      label: "Loss",
      default: "weston-watkins",
      choices: LOSSES,
      folded: true,
    }),
    squared: toggleField({ label: "Squared hinge", default: false, folded: true, when: hasHinge }),
    delta: numberField({ label: "Margin Δ", default: 1, min: 0.1, max: 10, log: true, folded: true, when: hasHinge }),
    batchSize: numberField({ label: "Batch", default: 16, min: 1, max: 256, log: true, integer: true, folded: true }),
    epochs: suitedField({ label: "Epochs", min: 1, max: 5000, log: true, integer: true, folded: true }),
    seconds: numberField({
      label: "Seconds a run",
      default: 6,
      min: 1,
      max: 60,
      log: true,
      integer: true,
      folded: true,
    }),
    scaling: scalingField,
    xFeature: axis("Across"),
    yFeature: axis("Up"),
    sample: sampleField,
    seed: seedField,
    dark: toggleField({ label: "First feature goes dark at test time", default: false, folded: true }),
    restart: toggleField({ label: "Start again at each change", default: false, folded: true }),
    trainers: listField("Trainers", Object.keys(TRAINERS) as TrainerName[]),
    earlier: earlierField(CHANGEABLE),
  },
  panels: {
    data: { title: "Training data", width: 310 },
    loss: { title: "Loss", width: 800 },
    accuracy: { title: "Accuracy", width: 310 },
    histograms: { title: "Weight histograms", width: 800 },
    weights: { title: "Weights", width: 420 },
    norms: { title: "Length of each class's weights", width: 320 },
    sample: { title: "One sample", width: 320 },
    features: { title: "Weight on each feature", width: 800 },
    images: { title: "Training images", width: 310 },
  },
} satisfies LabDefinition;

export type RunSettings = Settings<typeof regularizationLab.schema>;
