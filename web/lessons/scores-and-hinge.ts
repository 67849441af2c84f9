import { html } from "lit";
import { equation } from "../ui/formula.js";
import { scoresFigure } from "./figures/scores.js";
import type { Lesson } from "./lesson.js";

export const scoresAndHinge: Lesson = {
  id: "scores-and-hinge",
  title: "Scores, Δ and the hinge",
  question:
    "A classifier gives a picture of a cat three scores: cat 13, dog −7 and ship 11. Cat is highest, so the answer is right. With a margin Δ = 10, what is the loss?",
  choices: [
    "0, since the answer is right.",
    "8, since cat does not beat ship by enough.",
    "22, the sum of the two leads.",
  ],
  answer: 1,
  task: "Lower the ship's score until the loss is 0. Then lower it further, and change Δ.",
  actions: [{ label: "Ship scores 3", settings: { ship: 3 } }],
  explanation: html`
    <p>
      Being right is not enough: the true class must lead every other by at least Δ. Each wrong class pays for
      what is missing from that lead, and the payments add up.
    </p>
    <p class="equations apart">${equation`L = \sum_{k \ne y} \tone{data-loss}{\max(0,\; s_k - s_y + \Delta)}`}</p>
    <p>
      Cat leads dog by 20, so dog pays nothing. It leads ship by 2, so ship pays 8. Once a lead reaches Δ, more
      of it earns nothing. That flat part is why training ignores easy samples.
    </p>
  `,
  lab: scoresFigure,
  controls: ["cat", "dog", "ship", "delta"],
};
