// The two panels that show why the answer is the optimum.
import { max, min } from "d3-array";
import { SVC, type SVR } from "hingelab";
import { html } from "lit";
import { paddedExtent } from "../../plots/axes.js";
import { chart } from "../../plots/chart.js";
import { line, rule } from "../../plots/lines.js";
import type { Point } from "../../plots/plot.js";
import { scatter } from "../../plots/scatter.js";
import { formatCount, formatNumber } from "../../ui/format.js";
import { tex } from "../../ui/formula.js";
import type { PanelView } from "../base/lab.js";
import { standings } from "./plane.js";
import type { Solution } from "./solve.js";

const MEANINGS = {
  zero: ["α = 0, so it is on or outside its margin", "α = 0, so it is within the tube"],
  free: ["0 < α < C, so it is on its margin", "0 < α < C, so it is on the tube's edge"],
  bound: ["α = C, so it is on or inside its margin, or misclassified", "α = C, so it is on or outside the tube's edge"],
};

export function conditionsPanel(solution: Solution, machine: number, selected: number | undefined): PanelView {
  const { model, scene, points } = solution;
  if (model.summary.status === "not-separable")
    return { summary: "There is no optimum, so no α meets the conditions." };
  const [label, edge] = model instanceof SVC ? ["y·f(x)", 1] : ["|y − f(x)|", model.options.epsilon];
  const all = standings(solution, machine).map((standing) => {
    const measure = scene.regression ? Math.abs(standing.at[1] - standing.value) : standing.side * standing.value;
    return { ...standing, at: [measure, standing.alpha] as const, classIndex: points[standing.index][2] };
  });
  const { C } = model.options;
  const top = max(all, ({ alpha }) => alpha) || Math.min(C, 1);
  const across = paddedExtent([0, 2 * edge, ...all.map(({ at }) => Math.min(at[0], 6 * edge))]);
  const height = Math.min(C, 2 * top);
  const allowed: Point[] = [
    [across[scene.regression ? 1 : 0], height],
    [edge, height],
    [edge, 0],
    [across[scene.regression ? 0 : 1], 0],
  ];
  const chosen = all.find(({ index }) => index === selected);
  const facts =
    chosen &&
    `α = ${formatNumber(chosen.alpha)}, ζ = ${formatNumber(Number(chosen.slack.toFixed(3)))}, ${label} = ${formatNumber(chosen.at[0])}.`;
  const meaning =
    model.summary.status === "converged" && chosen ? `${MEANINGS[chosen.condition][Number(scene.regression)]}.` : "";
  return {
    plot: chart({
      x: { label, domain: across },
      y: { label: "α", domain: [-0.07 * top, 1.1 * top] },
      height: 200,
      layers: [
        line(allowed, { tone: "line", width: 5 }),
        scatter(all, { radius: 3, opacity: 0.85 }),
        chosen && scatter([{ at: chosen.at }], { tone: "accent", hollow: true, radius: 7 }),
      ],
      table: () => all.map(({ index, at, condition }) => ({ point: index + 1, [label]: at[0], α: at[1], condition })),
    }),
    summary: html`<span role="status">${chosen ? html`<b>Point ${chosen.index + 1}:</b> ${facts} ${meaning}` : "At the optimum every point lies on the grey step. Select a point for its α and slack."}</span>`,
  };
}

/** @param models The solver's states from α = 0, of which `shown` is on the plot. */
export function dualityPanel(models: readonly (SVC | SVR)[], shown: SVC | SVR, stepping: boolean): PanelView {
  const { objective, dual, gap, status } = shown.summary;
  if (models[models.length - 1].summary.status === "not-separable") {
    return { summary: "No w is feasible, so the primal has no value, and the dual rises for ever." };
  }
  const curve = (which: "objective" | "dual") =>
    models.flatMap(({ summary }): Point[] => (summary[which] === null ? [] : [[summary.iterations, summary[which]]]));
  const [primals, duals] = [curve("objective"), curve("dual")];
  const end = Math.max(1e-9, min(primals, ([, value]) => Math.abs(value)) ?? 0, max(duals, ([, value]) => value) ?? 0);
  const steps = models[models.length - 1].summary.iterations;
  const ending =
    { running: "", converged: ` ${formatCount(steps, "step")} in all.` }[status as string] ??
    " The solver stopped short of the optimum.";
  return {
    plot: chart({
      x: { label: "solver step", domain: [0, Math.max(2, steps)] },
      y: { label: "objective", domain: [0, 3 * end] },
      height: 196,
      layers: [
        line(primals, { name: "primal", tone: "penalty", width: 2 }),
        line(duals, { name: "dual", tone: "data-loss", width: 2 }),
        stepping && rule("x", shown.summary.iterations, { tone: "ink" }),
      ],
    }),
    body: html`<p>
      ${tex`\tone{penalty}{\tfrac12 \|w\|^2 + C \sum \zeta_i = ${formatNumber(objective, 4)}}`}
      ${tex`\;\ge\; \tone{data-loss}{\text{dual} = ${formatNumber(dual, 4)}}`}
    </p>`,
    summary: `${gap === null ? "There is no gap to measure." : `The optimum lies between them: a gap of ${formatNumber(gap, 2)}.`}${ending}`,
  };
}
