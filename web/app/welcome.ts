// The line above each lab that tells a newcomer what is compared, what to try first, and that there is a course.
import { css, html, nothing } from "lit";
import { writeLink } from "./link.js";
import type { View } from "./view.js";

const WELCOMES: Record<string, readonly [about: string, firstTry: string]> = {
  regularization: [
    "Each column trains the same linear classifier with a different regulariser.",
    "Raise L1 λ, and watch its weights turn to zero.",
  ],
  margin: ["A support vector machine keeps the classes as far apart as it can.", "Drag a ringed point, then lower C."],
  tuning: ["Each cell is one choice of C and γ, scored by cross-validation.", "Choose a cell to see its model."],
};

/** A view that was cut down for a course has its teacher's words instead. */
export function renderWelcome({ lab, controls, panels }: View): unknown {
  if (controls || panels) return nothing;
  const [about, firstTry] = WELCOMES[lab.id];
  return html`<p class="welcome">${about} <b>${firstTry}</b> <a href=${writeLink("course")}>New to this? Take the course</a></p>`;
}

export const welcomeStyles = css`
  .welcome { margin: -1px 0 3px; font: 15px/22px var(--_serif); }
  .welcome b { font-weight: 600; }
  .welcome a { margin-left: 2px; white-space: nowrap; }
  @media (max-width: 700px) { .welcome { font-size: 14px; line-height: 19px; } }
`;
