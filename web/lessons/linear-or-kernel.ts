import { html } from "lit";
import { equation } from "../ui/formula.js";
import { costFigure } from "./figures/cost.js";
import type { Lesson } from "./lesson.js";

export const linearOrKernel: Lesson = {
  id: "linear-or-kernel",
  title: "Linear or kernel",
  question:
    "On two curved moons, RBF beats a linear model. You keep 200 samples, and add two thousand features that are only noise. What becomes of its lead?",
  choices: ["It grows.", "It stays.", "It disappears."],
  answer: 2,
  task: "Your device is training these models now. See how the time grows with the samples, and then add features instead.",
  actions: [{ label: "Add features", settings: { grow: "features" } }],
  explanation: html`
    <p>
      A kernel model compares samples with its support vectors, whose number grows with the samples N. So its
      cost grows about as N², and a linear model's about as N. And among many features, distances are mostly
      noise, which leaves a kernel no curve to find.
    </p>
    <p class="equations apart">${equation`\tone{l2}{f(x) = w \cdot x + b}`} ${equation`\tone{l1}{f(x) = \sum_i \alpha_i y_i K(x_i, x) + b}`}</p>
    <p>
      With many features, go linear. With few features and up to some tens of thousands of samples, use RBF. It
      is few features with very many samples, not with few, that sends you back to a linear model.
    </p>
  `,
  lab: costFigure,
  controls: ["grow"],
};
