import { html } from "lit";
import { equation } from "../ui/formula.js";
import { resamplesFigure } from "./figures/resamples.js";
import type { Lesson } from "./lesson.js";

export const biasAndVariance: Lesson = {
  id: "bias-and-variance",
  title: "γ and C as bias and variance",
  question:
    "Twelve people each draw their own sample from the same source, and fit an RBF model. Their boundaries differ; that is variance. Which γ makes them differ most?",
  choices: ["A small γ.", "A large γ.", "It does not depend on γ."],
  answer: 1,
  task: "Slide γ from end to end, and watch the boundaries gather and scatter. At γ = 10, try a low C and a high one.",
  actions: [
    { label: "γ = 0.01", settings: { gamma: 0.01 } },
    { label: "γ = 100", settings: { gamma: 100 } },
  ],
  explanation: html`
    <p>
      γ sets how fast a point's say fades with distance. A small γ lets every point speak everywhere, so the
      boundaries are stiff, alike, and wrong in the same way: high bias and low variance. A large γ draws an
      island round each point, and so follows each sample's accidents.
    </p>
    <p class="equations apart">${equation`K(x, z) = e^{-\gamma \|x - z\|^2}`} ${equation`\gamma = \frac{1}{2\sigma^2}`}</p>
    <p>
      You may have read the reverse. A small γ does mean a large σ², but that is the width of the kernel, not
      the variance of the model. Raising C also adds variance, since the fit then chases single points.
    </p>
  `,
  lab: resamplesFigure,
  controls: ["gamma", "C"],
};
