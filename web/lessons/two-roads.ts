import { html } from "lit";
import { equation } from "../ui/formula.js";
import { roadsFigure } from "./figures/roads.js";
import type { Lesson } from "./lesson.js";

export const twoRoads: Lesson = {
  id: "two-roads",
  title: "Two roads, one optimum",
  question:
    "One solver starts from a bad line and walks downhill on the hinge loss. Another never touches w: it raises the dual, by changing two α at a time. Where do they end?",
  choices: [
    "At the same line, from any start.",
    "At lines that depend on the start.",
    "Descent stays above the dual, by a fixed gap.",
  ],
  answer: 0,
  task: "Choose other start angles, and replay. Try to make descent end somewhere else.",
  actions: [{ label: "Start facing backwards", settings: { start: 210 } }],
  explanation: html`
    <p>
      The primal is convex: a bowl with no false bottoms, so descent with shrinking steps finds the lowest point
      from anywhere. Every value of the dual lies below every value of the primal, and at the optimum they meet.
    </p>
    <p class="equations apart">${equation`\tone{data-loss}{\sum_i \alpha_i - \tfrac12 \Big\|\sum_i \alpha_i y_i x_i\Big\|^2}`} ${equation`\le\; \tone{penalty}{\tfrac12 \|w\|^2 + C \sum_i \zeta_i}`}</p>
    <p>
      The gap between them is therefore a proof of how far from the optimum you can be. The dual has one more
      gift: it uses the points only through their dot products.
    </p>
  `,
  lab: roadsFigure,
  controls: ["transport", "start"],
};
