import { html } from "lit";
import { regularizationLab } from "../labs/regularization/definition.js";
import { equation } from "../ui/formula.js";
import type { Lesson } from "./lesson.js";

export const l1IgnoresNoise: Lesson = {
  id: "l1-ignores-noise",
  title: "L1 ignores noise",
  question:
    "Of these 62 features, the first two tell the class and sixty are pure noise. There are only 90 samples. Which penalty switches the noise off?",
  choices: [
    "L2, which shrinks every weight by a share.",
    "L1, which shrinks every weight by an amount.",
    "Both, if λ is large enough.",
  ],
  answer: 1,
  task: "Raise each λ in turn. Count the features in use, and compare the test accuracy.",
  actions: [{ label: "Set both to 0.15", settings: { l1: 0.15, l2: 0.15 } }],
  explanation: html`
    <p>
      At each step of size η, L2 takes a share of a weight, and a share of something small is smaller still: the
      weight never arrives at 0. L1 takes the same amount from every weight, and stops at 0.
    </p>
    <p class="equations apart">${equation`\tone{l2}{w \leftarrow (1 - \eta\lambda)\, w}`} ${equation`\tone{l1}{|w| \leftarrow \max(0,\; |w| - \eta\lambda)}`}</p>
    <p>
      A noise feature gets only weak pushes from the data, which that fixed amount cancels. A real feature is
      pushed the same way again and again, and survives.
    </p>
  `,
  lab: regularizationLab,
  settings: {
    dataset: "noise-features",
    trainers: "none,l2,l1",
    l2: 0.001,
    l1: 0.001,
    rate: 1,
    epochs: 500,
    restart: true,
    seconds: 1,
  },
  controls: ["transport", "l2", "l1"],
  panels: ["features", "accuracy"],
};
