import { html } from "lit";
import { equation } from "../ui/formula.js";
import { multipliersFigure } from "./figures/multipliers.js";
import type { Lesson } from "./lesson.js";

export const lagrangeMultipliers: Lesson = {
  id: "lagrange-multipliers",
  title: "Lagrange multipliers",
  question:
    "You want the lowest point of a bowl, but must stay on one side of a fence. The multiplier α says how hard the fence pushes. The fence moves back, until the bottom of the bowl is on your side. What is α then?",
  choices: ["Negative: the fence now pulls.", "Exactly 0.", "Small, but still positive."],
  answer: 1,
  task: "Move the constraint through position 0: first as an equality, then as an inequality. Then do the same with one point of an SVM.",
  actions: [
    { label: "An inequality, moved back", settings: { constraint: "inequality", position: -1 } },
    { label: "An SVM", settings: { constraint: "svm", position: 0.6 } },
  ],
  explanation: html`
    <p>
      On an equality g = 0, the best point is where a contour of f touches the line, so that ∇f = α∇g, with α of
      either sign. For an inequality g ≥ 0, solving that equation is not enough. A fence can push but not pull,
      and it pushes only where you touch it.
    </p>
    <p class="equations apart">${equation`\nabla f = \alpha \nabla g`} ${equation`\alpha \ge 0`} ${equation`\alpha\, g = 0`}</p>
    <p>
      An SVM has two fences for each point: its margin, with multiplier α, and ζ ≥ 0, with multiplier μ = C − α.
      Outside the margin α = 0. Inside it μ = 0, so α = C. A point with 0 &lt; α &lt; C must be on the margin,
      though a point on the margin may also have α = 0 or α = C.
    </p>
  `,
  lab: multipliersFigure,
  controls: ["constraint", "position"],
};
