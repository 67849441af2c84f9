import { html } from "lit";
import { equation } from "../ui/formula.js";
import { kernelsFigure } from "./figures/kernels.js";
import type { Lesson } from "./lesson.js";

export const polynomialOrRbf: Lesson = {
  id: "polynomial-or-rbf",
  title: "Polynomial or RBF",
  question:
    "With the kernel (γ x·z + 1)², pairs with x·z = 1 and x·z = 2 get the values 4 and 9. You raise γ from 1 to 2. What happens to the first pair's say, compared with the second's?",
  choices: ["It grows.", "It stays the same.", "It shrinks."],
  answer: 2,
  task: "Set γ to 2, and read the ratio. Set c to 0, and γ no longer changes it. Then raise the degree, and watch the sizes and the boundary.",
  actions: [
    { label: "γ = 2", settings: { gamma: 2 } },
    { label: "Degree 9", settings: { degree: 9 } },
  ],
  explanation: html`
    <p>
      The values become 9 and 25, so the ratio falls from 0.44 to 0.36. The constant c mixes in the lower powers
      and evens out the say of all pairs; a larger γ drowns it.
    </p>
    <p class="equations apart">${equation`\tone{l2}{(\gamma\, x \cdot z + c)^d}`} ${equation`\tone{l1}{e^{-\gamma \|x - z\|^2}}`}</p>
    <p>
      As the degree grows, values vanish where |γ x·z + c| is under 1 and explode where it is over 1, and a few
      far points take over. RBF always lies between 0 and 1, and is local. Start with RBF. Choose a polynomial,
      of degree 2 or 3, when you expect products of features to matter.
    </p>
  `,
  lab: kernelsFigure,
  controls: ["gamma", "coef0", "degree"],
};
