import { html } from "lit";
import { regularizationLab } from "../labs/regularization/definition.js";
import { equation } from "../ui/formula.js";
import type { Lesson } from "./lesson.js";

export const maxNorm: Lesson = {
  id: "max-norm",
  title: "Max-norm keeps rows inside a cap",
  question:
    "Two classifiers learn the digits. One has no regulariser; the other has a cap on the length of each class's weights. You make the steps a hundred times larger. What happens to the lengths?",
  choices: ["Both sets grow.", "Only the uncapped ones grow.", "Both shrink."],
  answer: 1,
  task: "Raise the rate, and watch the lengths. Then, at a rate of 1, raise the cap to 100: no row reaches it, and both sets grow alike.",
  actions: [{ label: "Rate × 100", settings: { rate: 100 } }],
  explanation: html`
    <p>
      Max-norm adds nothing to the loss. After each step it measures each class's row of weights, and rescales a
      row only if it has left the ball of radius r. A shorter row is not touched.
    </p>
    <p class="equations apart">${equation`w_k \leftarrow w_k \cdot \min\left(1,\; \frac{r}{\|w_k\|}\right)`}</p>
    <p>
      So no step, however wild, can blow the weights up. Too large a rate can still give a poor model, but a
      bounded one.
    </p>
  `,
  lab: regularizationLab,
  settings: { trainers: "none,max-norm", rate: 1, epochs: 30, restart: true, seconds: 1 },
  controls: ["transport", "rate", "radius"],
  panels: ["norms"],
};
