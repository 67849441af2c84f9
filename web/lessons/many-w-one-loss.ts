import { html } from "lit";
import { equation } from "../ui/formula.js";
import { multiplesFigure } from "./figures/multiples.js";
import type { Lesson } from "./lesson.js";

export const manyWOneLoss: Lesson = {
  id: "many-w-one-loss",
  title: "Many W, one loss",
  question:
    "This classifier gives every point its margin, so its data loss is 0. You double all its weights and intercepts. What happens?",
  choices: [
    "The boundary moves.",
    "The loss rises, since the scores double.",
    "The boundary stays, and the loss stays 0.",
  ],
  answer: 2,
  task: "Slide the multiple up and down, and watch the loss. Then add the penalty, and find the multiple with the lowest total.",
  actions: [
    { label: "Double it", settings: { scale: 4 } },
    { label: "Let a penalty choose", settings: { penalised: true, scale: 1 } },
  ],
  explanation: html`
    <p>
      Doubling W doubles every difference of scores, but not Δ. So it does not double the loss: a lead that was
      long enough is still long enough, and a loss of 0 stays 0. The data alone cannot choose among all these W.
      A penalty on their size can.
    </p>
    <p class="equations apart">${equation`\tone{data-loss}{\frac1N \sum_i L_i} + \tone{penalty}{\frac{\lambda}{2} \|W\|^2}`}</p>
    <p>
      Small multiples now pay in data loss and large ones in penalty, and one is best. The L2 penalty makes W
      unique. The intercepts are not penalised, and may still have a range.
    </p>
  `,
  lab: multiplesFigure,
  controls: ["scale", "penalised"],
};
