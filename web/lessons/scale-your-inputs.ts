import { html } from "lit";
import { marginLab } from "../labs/margin/definition.js";
import { equation } from "../ui/formula.js";
import type { Lesson } from "./lesson.js";

export const scaleYourInputs: Lesson = {
  id: "scale-your-inputs",
  title: "Scale your inputs",
  question:
    "These penguins have beaks of 32 to 60 millimetres, and weigh 2,700 to 6,300 grams. An RBF model gets the numbers just as they are. Which measurement does it use?",
  choices: ["Both, about equally.", "Almost only the beak.", "Almost only the mass."],
  answer: 2,
  task: "Look at the direction of the borders. Then switch the scaling to Standard, and compare the accuracy.",
  actions: [{ label: "Scale them", settings: { scaling: "standard" } }],
  explanation: html`
    <p>
      The kernel sees only distances. Beside a difference of 500 grams, one of 10 millimetres is nothing, so the
      borders run level and ignore the beak. The unit that someone chose has decided what matters.
    </p>
    <p class="equations apart">${equation`x_j \leftarrow \frac{x_j - \text{mean}_j}{\text{standard deviation}_j}`}</p>
    <p>
      Standard scaling gives each feature an equal voice. Learn the means and deviations from the training rows
      alone, and apply the same ones to every later row.
    </p>
  `,
  lab: marginLab,
  settings: {
    dataset: "penguins",
    xFeature: 1,
    yFeature: 4,
    autoGamma: true,
    scaling: "none",
    multiclass: "one-vs-one",
    C: 1,
    machine: 0,
  },
  controls: ["scaling"],
  panels: ["plane"],
};
