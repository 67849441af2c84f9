import { html } from "lit";
import { equation } from "../ui/formula.js";
import { schemesFigure } from "./figures/schemes.js";
import type { Lesson } from "./lesson.js";

export const manyClasses: Lesson = {
  id: "many-classes",
  title: "Many classes",
  question:
    "A line has two sides, so four classes need a scheme: each class against the rest, each pair by itself, or all the scores at once. The classes move into a row. Which scheme fails?",
  choices: ["One-vs-rest.", "One-vs-one.", "Weston–Watkins."],
  answer: 0,
  task: "Slide the classes from a ring into a row, and watch the two in the middle.",
  actions: [{ label: "Put them in a row", settings: { line: 1 } }],
  explanation: html`
    <p>
      One-vs-rest needs a line with one class on one side and all the others on the other, and a class in the
      middle of a row has none. One-vs-one asks only easy questions, K(K − 1)/2 of them, and takes a vote.
    </p>
    <p class="equations apart">${equation`L = \sum_{k \ne y} \max(0,\; s_k - s_y + \Delta)`}</p>
    <p>
      Weston–Watkins solves one problem for all the scores. It asks only that the true class beat each other
      class, so a middle class needs no line of its own. With a curved kernel, the three schemes usually do
      about as well.
    </p>
  `,
  lab: schemesFigure,
  controls: ["line"],
};
