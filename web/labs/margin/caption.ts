// What the main plot shows and what went wrong, in words that name only what the reader has met and can change.
import { SVC } from "hingelab";
import { formatCount, formatNumber, formatPercent } from "../../ui/format.js";
import type { MarginSettings } from "./definition.js";
import { entangledMachine } from "./entangled.js";
import { hasOptimum, isIndefinite, machineLabel, plottedWeights } from "./machine.js";
import type { Problem, Solution } from "./solve.js";

/** Whether the reader has a control for a setting. */
export type Offers = (control: keyof MarginSettings) => boolean;

/** A line in bold, and what follows from it. */
export type Notice = readonly [headline: string, ...more: string[]];

const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

function advice(...remedies: (string | false)[]): string[] {
  const text = alternatives.format(remedies.filter((remedy) => remedy !== false));
  return text ? [`${text[0].toUpperCase()}${text.slice(1)}.`] : [];
}

/** Why there is nothing to solve, and what to do. */
export function obstacleTo({ scene, points, settings }: Problem): Notice | undefined {
  const { C } = settings;
  if (points.length === 0) return ["There are no points.", "Click on the plot to add some, or restore the data."];
  if (scene.regression) return C === Infinity ? ["A regression has no hard margin.", "Choose a finite C."] : undefined;
  if (points.every((point) => point[2] === points[0][2])) {
    return ["All the points are of one class.", "Choose another class under the plot, and click to add a point of it."];
  }
  return isIndefinite(settings) && C === Infinity
    ? ["This kernel is indefinite, so it has no hard margin.", "Choose a finite C."]
    : undefined;
}

/** Why a solution is not the answer that it looks like. */
export function troubleWith(solution: Solution, machine: number | undefined, offers: Offers): Notice | undefined {
  const { model, scene, conditions } = solution;
  const { status, iterations } = model.summary;
  const failed = entangledMachine(solution, machine);
  if (failed !== undefined) {
    const { positive, negative } = model.machines[failed];
    return [
      `No street separates ${conditions.length > 1 ? `${positive} from ${negative ?? "the rest"}` : "these classes"}.`,
      "The ringed points are entangled.",
      ...advice("move one", offers("C") && "lower C", offers("kernel") && "change the kernel"),
    ];
  }
  if (status !== "converged" && status !== "running") {
    return [
      "The fit stopped short of the optimum.",
      `This is as far as it came in ${formatCount(iterations, "step")}.`,
      ...advice(offers("scaling") && !model.scaler && "set Scaling to Standard", offers("C") && "lower C"),
    ];
  }
  if (status === "converged" && scene.targetScale > 1 && (model.options.C as number) <= scene.targetScale / 100) {
    const size = formatNumber(scene.targetScale);
    return ["C is too small to bend the line.", `C and ε are in the target's units, and it varies by about ${size}.`];
  }
  return undefined;
}

function marginText(solution: Solution, machine: number): string {
  const { model } = solution;
  const { margin } = model.machines[machine];
  if (!(model instanceof SVC) || margin === null) return "";
  const weights = plottedWeights(solution, machine);
  const text = ` Margin 1/‖w‖ = ${formatNumber(margin)}`;
  if (!weights) return `${text} in the kernel's space.`;
  return model.scaler
    ? `${text} after scaling, which is ${formatNumber(1 / Math.hypot(...weights))} on the plot.`
    : `${text}.`;
}

function supportText(solution: Solution, machine: number, taught: MarginSettings["taught"]): string {
  const { supportIndices, atBound } = solution.model.machines[machine];
  const bound = atBound?.filter(Boolean).length ?? 0;
  const kinds = taught === "all" ? `: ${supportIndices.length - bound} free, ${bound} at C` : "";
  return `${formatCount(supportIndices.length, "support vector")}${kinds}.${marginText(solution, machine)}`;
}

export function captionOf(solution: Solution, machine: number | undefined, taught: MarginSettings["taught"]): string {
  const { model, points, score, conditions } = solution;
  const count = formatCount(points.length, "point");
  const several = conditions.length > 1;
  // Midway, or where a machine has failed, several machines make no classifier together.
  const scored = hasOptimum(solution) && !(several && model.summary.status === "running");
  const measure = model instanceof SVC ? `Training accuracy ${formatPercent(score)}` : `R² ${formatNumber(score)}`;
  const fit = scored ? ` ${measure}.` : "";
  if (machine === undefined || !hasOptimum(solution, machine)) return `${count}.${fit}`;
  const support = supportText(solution, machine, taught);
  return several ? `${count}.${fit} ${machineLabel(solution, machine)}${support}` : `${count}, ${support}${fit}`;
}
