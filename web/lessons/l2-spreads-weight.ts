import { html } from "lit";
import { regularizationLab } from "../labs/regularization/definition.js";
import { equation } from "../ui/formula.js";
import type { Lesson } from "./lesson.js";

export const l2SpreadsWeight: Lesson = {
  id: "l2-spreads-weight",
  title: "L2 spreads weight",
  question:
    "Four pixels are lit together or dark together, so any one of them tells the class. After training, the first pixel breaks and stays dark. Which model survives?",
  choices: ["The one trained with L2.", "The one trained with L1.", "Both, since three pixels are left."],
  answer: 0,
  task: "See where each model puts its weight. Then break the first pixel, and watch the test accuracy.",
  actions: [{ label: "Break the first pixel", settings: { dark: true } }],
  explanation: html`
    <p>
      The weights (1, 0, 0, 0) and (¼, ¼, ¼, ¼) give the input (1, 1, 1, 1) the same score. L1 sees no
      difference between them, so it backs the brightest pixel. L2 squares each weight, and finds the spread one
      four times cheaper.
    </p>
    <p class="equations apart">${equation`\|(1, 0, 0, 0)\|^2 = 1`} ${equation`\|(\tfrac14, \tfrac14, \tfrac14, \tfrac14)\|^2 = \tfrac14`}</p>
    <p>
      That ¼ is the square of the norm; the norm itself is ½. With its weight spread out, the L2 model loses
      only part of its evidence when one pixel fails.
    </p>
  `,
  lab: regularizationLab,
  settings: {
    dataset: "four-pixels",
    trainers: "l2,l1",
    l2: 0.1,
    l1: 0.2,
    rate: 1,
    epochs: 1000,
    restart: true,
    seconds: 1,
  },
  controls: ["transport", "dark"],
  panels: ["features", "accuracy"],
};
