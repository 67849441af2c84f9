import { html } from "lit";
import { marginLab } from "../labs/margin/definition.js";
import { equation } from "../ui/formula.js";
import type { Lesson } from "./lesson.js";

const ON_THE_EDGES = "-0.9,0.5,0;-0.3,-0.7,0;0.6,0.5,1";
const POINTS = `${ON_THE_EDGES};-1.6,0.6,0;-1.3,-0.2,0;-2.1,0.1,0;-1.1,-0.9,0;-1.9,-0.8,0;-2.3,-0.4,0;1.4,-0.3,1;1.2,0.9,1;1.7,0.4,1;2.2,-0.5,1;2.1,0.9,1;1.8,-0.9,1`;

export const widestStreet: Lesson = {
  id: "widest-street",
  title: "The widest street",
  question:
    "Many lines separate these classes. A support vector machine picks the one in the middle of the widest empty street. You delete every point that does not touch the street. What happens to it?",
  choices: ["It gets wider.", "It turns a little.", "Nothing."],
  answer: 2,
  task: "Drag a point that is far from the street, and then a ringed one. Last, drag a point deep into the other class.",
  actions: [
    { label: "Keep only the support vectors", settings: { points: ON_THE_EDGES } },
    { label: "Add a stray point", settings: { points: `${POINTS};-1.8,-0.3,1` } },
  ],
  explanation: html`
    <p>
      The street reaches 1/‖w‖ to each side of the line, so the widest street has the shortest w that keeps
      every point out.
    </p>
    <p class="equations apart">${equation`\min \tfrac12 \|w\|^2`} ${equation`\text{with every } y_i (w \cdot x_i + b) \ge 1`}</p>
    <p>
      Only the points on its edges hold it in place. They are the support vectors, and the others could vanish
      without a trace. But one stray point can leave no street at all, and then this problem has no answer. The
      next lesson mends that.
    </p>
  `,
  lab: marginLab,
  settings: { dataset: "blobs", kernel: "linear", C: Infinity, points: POINTS },
  controls: [],
  panels: ["plane"],
};
