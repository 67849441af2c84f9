import { html } from "lit";
import { equation } from "../ui/formula.js";
import { liftFigure } from "./figures/lift.js";
import type { Lesson } from "./lesson.js";

export const kernelTrick: Lesson = {
  id: "kernel-trick",
  title: "The kernel trick",
  question:
    "No line separates two rings, but a plane does once each point is lifted into three dimensions. Another SVM never lifts anything: it only squares each dot product. How do their boundaries compare?",
  choices: ["They are the same.", "The lifted one is more accurate.", "The other is still a straight line."],
  answer: 0,
  task: "Lift the points all the way, and turn the view until you see the plane from its edge. Then compare the two boundaries.",
  actions: [{ label: "Lift them", settings: { lift: 1 } }],
  explanation: html`
    <p>
      The lift φ turns the floor into a cone, with the outer ring above the inner one. The dual needs only dot
      products of lifted points, and those can be had without lifting.
    </p>
    <p class="equations apart">${equation`\varphi(x) = \tfrac{1}{\sqrt2} (x_1^2 - x_2^2,\; 2 x_1 x_2,\; x_1^2 + x_2^2)`} ${equation`\varphi(x) \cdot \varphi(z) = (x \cdot z)^2`}</p>
    <p>
      A function that gives such dot products directly is a kernel. Here it saves little. The RBF kernel stands
      for a lift into infinitely many dimensions, and costs no more.
    </p>
  `,
  lab: liftFigure,
  controls: ["lift", "turn", "tilt"],
};
