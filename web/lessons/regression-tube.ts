import { html } from "lit";
import { marginLab } from "../labs/margin/definition.js";
import { equation } from "../ui/formula.js";
import type { Lesson } from "./lesson.js";

export const regressionTube: Lesson = {
  id: "regression-tube",
  title: "Regression in a tube",
  question:
    "To predict a number, an SVM lays a tube of half-width ε along the data, and errors inside it are free. You widen the tube. What happens to the number of support vectors?",
  choices: ["It falls.", "It rises.", "It stays the same."],
  answer: 0,
  task: "Widen and narrow the tube. Drag a point about inside it, and then far outside it.",
  actions: [{ label: "ε = 0.3", settings: { epsilon: 0.3 } }],
  explanation: html`
    <p>
      This is the street turned inside out: now the points belong inside, and those on the edge or outside are
      the support vectors. A wider tube needs fewer of them, and gives a flatter curve.
    </p>
    <p class="equations">${equation`\min\; \tone{penalty}{\tfrac12 \|w\|^2}`} ${equation`{} + C \sum_i \tone{data-loss}{\max(0,\; |y_i - f(x_i)| - \varepsilon)}`}</p>
    <p>
      A point outside pays in proportion to its distance, not to the square of it, and its α stops at C. So a
      wild outlier pulls no harder than a mild one. Set ε to about the size of the noise.
    </p>
  `,
  lab: marginLab,
  settings: { dataset: "noisy-curve", epsilon: 0.05 },
  controls: ["epsilon", "C", "gamma"],
  panels: ["plane"],
};
