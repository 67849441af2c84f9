import { html } from "lit";
import { regularizationLab } from "../labs/regularization/definition.js";
import { equation } from "../ui/formula.js";
import type { Lesson } from "./lesson.js";

export const elasticNet: Lesson = {
  id: "elastic-net",
  title: "Elastic net keeps correlated features together",
  question:
    "Six features are near copies of one signal, and six are noise. L1 drops the noise. What does it do with the six copies?",
  choices: ["It gives them equal weights.", "It backs a few, and chance decides which.", "It drops them too."],
  answer: 1,
  task: "Draw new samples with the seed, and see which copies each model uses. Then lower λ₂ until the elastic net acts like L1.",
  actions: [{ label: "Another sample", settings: { seed: 2 } }],
  explanation: html`
    <p>
      To L1, a weight costs the same whether it sits on one copy or is shared among six, so tiny accidents in
      the sample decide. The elastic net adds an L2 term, which breaks that tie in favour of sharing.
    </p>
    <p class="equations apart">${equation`\tone{l1}{\lambda_1 \|W\|_1} + \tone{l2}{\tfrac12 \lambda_2 \|W\|^2}`}</p>
    <p>
      The L1 part still silences most of the noise. The result is sparse and also stable, which matters when you
      read the weights to learn which features count.
    </p>
  `,
  lab: regularizationLab,
  settings: {
    dataset: "correlated-features",
    trainers: "l1,elastic-net",
    l1: 0.15,
    elasticL1: 0.15,
    elasticL2: 1,
    rate: 1,
    epochs: 1000,
    restart: true,
    seconds: 1,
  },
  controls: ["transport", "seed", "elasticL2"],
  panels: ["features"],
};
