import { html } from "lit";
import { marginLab } from "../labs/margin/definition.js";
import { equation } from "../ui/formula.js";
import type { Lesson } from "./lesson.js";

export const slackAndC: Lesson = {
  id: "slack-and-c",
  title: "Slack and C",
  question:
    "Now a point may stand in the street, or even across it, and pay C for each unit of slack. You lower C. What happens to the street?",
  choices: [
    "It widens, and more points stand in it.",
    "It narrows, and fewer points stand in it.",
    "It stays: C only scales the objective.",
  ],
  answer: 0,
  task: "Slide C from end to end. Watch the margin, the slack segments and the number of support vectors.",
  actions: [{ label: "C = 0.05", settings: { C: 0.05 } }],
  explanation: html`
    <p>
      The slack ζ of a point is how far it falls short of its margin, which is its hinge loss. C is the rate of
      exchange between a wide street and little slack.
    </p>
    <p class="equations apart">${equation`\min\; \tone{penalty}{\tfrac12 \|w\|^2} + C \sum_i \tone{data-loss}{\zeta_i}`} ${equation`\zeta_i = \max(0,\; 1 - y_i f(x_i))`}</p>
    <p>
      A small C makes slack cheap, so the street widens and rests on many points. A large C lets a few awkward
      points steer it. So C works like 1/λ: less C is more regularisation.
    </p>
  `,
  lab: marginLab,
  settings: { dataset: "blobs", rows: 40, kernel: "linear", C: 100 },
  controls: ["C"],
  panels: ["plane"],
};
