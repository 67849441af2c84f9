// The margin lab's main plot.
import { max, range } from "d3-array";
import { type Condition, SVC, type SVR } from "hingelab";
import type { Domain } from "../../plots/axes.js";
import { type Chart, chart, type Layer } from "../../plots/chart.js";
import { line, toPixels } from "../../plots/lines.js";
import { drawText } from "../../plots/paint.js";
import type { Point } from "../../plots/plot.js";
import { scatter } from "../../plots/scatter.js";
import { formatCount, formatNumber, formatPercent } from "../../ui/format.js";
import { boundary, margins, predictedRegions } from "../charts/regions.js";
import { classNames } from "./scene.js";
import { SLACK, slackSegments } from "./slack.js";
import { type Problem, type Solution, samplesOf } from "./solve.js";

/** Less than this is within the solver's tolerance of the margin. */
const VISIBLE_SLACK = 2e-3;

export interface PlaneView {
  /** The newest points, which may be a frame ahead of the solution. */
  readonly problem: Problem;
  readonly solution: Solution | undefined;
  readonly machine: number;
  readonly view: readonly Domain[];
  /** Under and over the points. */
  readonly reach: Layer | undefined;
  readonly overlays: readonly Layer[];
  readonly height: number;
}

interface Standing extends Condition {
  readonly at: Point;
  /** +1 or −1: the side of the boundary that it belongs on. */
  readonly side: number;
  readonly index: number;
}

/** The points that take part in a machine. */
export function standings(solution: Solution, machine: number): Standing[] {
  const { y } = samplesOf(solution);
  const { positive } = solution.model.machines[machine];
  return solution.conditions[machine].flatMap((condition, index) => {
    const [across, up] = solution.points[index];
    return condition ? [{ ...condition, at: [across, up] as const, side: y[index] === positive ? 1 : -1, index }] : [];
  });
}

const isSeparable = ({ model }: Solution) => model.summary.status !== "not-separable";

function tube(model: SVR, [from, to]: Domain, points: readonly Standing[]): Layer[] {
  const xs = range(241).map((step) => from + ((to - from) * step) / 240);
  const values = model.predict(xs.map((x) => [x]));
  const { epsilon } = model.options;
  const [lower, middle, upper] = [-epsilon, 0, epsilon].map((shift) => xs.map((x, i): Point => [x, values[i] + shift]));
  const band: Layer = {
    draw(frame) {
      const { context } = frame;
      context.beginPath();
      for (const point of [...lower, ...upper.toReversed()]) context.lineTo(...toPixels(frame, point));
      Object.assign(context, { fillStyle: frame.color("accent"), globalAlpha: 0.1 });
      context.fill();
    },
  };
  const ends = points
    .filter(({ slack }) => slack > VISIBLE_SLACK)
    .flatMap(({ at, value }): Point[] => [at, [at[0], value + Math.sign(at[1] - value) * epsilon], [NaN, NaN]]);
  const edge = { name: "ε-tube", width: 1.25, dash: "dashed" } as const;
  return [
    band,
    line(lower, edge),
    line(upper, edge),
    line(middle, { name: "f(x)", width: 2 }),
    line(ends, { ...SLACK, name: "slack" }),
  ];
}

function machineLayers(
  solution: Solution,
  machine: number,
  [across]: readonly Domain[],
  points: readonly Standing[],
): Layer[] {
  const { model } = solution;
  if (!(model instanceof SVC)) return tube(model, across, points);
  const short = points.filter(({ slack }) => slack > VISIBLE_SLACK);
  return [boundary(model, machine), margins(model, machine), slackSegments(model, machine, short)];
}

/** A ring or a disc round each support vector, whose area grows with α. */
function supportVectors(points: readonly Standing[]): Layer[] {
  const largest = max(points, ({ alpha }) => alpha) || 1;
  const most = points.length > 200 ? 5 : 8;
  const dots = (kind: string) =>
    points
      .filter(({ condition }) => condition === kind)
      .map(({ at, alpha }) => ({ at, radius: 6.5 + (most - 2) * Math.sqrt(alpha / largest) }));
  return [
    scatter(dots("bound"), { name: "α = C", tone: "muted", opacity: 0.25 }),
    scatter(dots("free"), { name: "0 < α < C", tone: "ink", hollow: true }),
  ];
}

/** With no hard margin, the solver's α point to the rows that are to blame. */
function overlap(points: readonly Standing[]): Layer[] {
  const largest = max(points, ({ alpha }) => alpha) ?? 0;
  const blamed = points.filter(({ alpha }) => alpha > 1e-3 * largest).map(({ at }) => ({ at }));
  const lines = [
    "No street separates these classes.",
    "The ringed points are entangled.",
    "Move one, lower C or change the kernel.",
  ];
  const notice: Layer = {
    draw(frame) {
      const { left, top, width } = frame.box;
      for (const [row, text] of lines.entries()) {
        drawText(frame, text, [left + width / 2, top + 14 + 17 * row], {
          tone: "warning",
          size: 13,
          bold: row === 0,
          halo: true,
        });
      }
    },
  };
  return [scatter(blamed, { name: "entangled", tone: "warning", hollow: true, radius: 10 }), notice];
}

export function planeChart({ problem, solution, machine, view, reach, overlays, height }: PlaneView): Chart {
  const { scene, points } = problem;
  const names = classNames(scene, points);
  const standing = solution ? standings(solution, machine) : [];
  const solved = solution && isSeparable(solution) ? solution : undefined;
  const dots = points.map(([x, y, classIndex]) => ({ at: [x, y] as const, classIndex }));
  const marks = scatter(dots, {
    ...(scene.regression ? { name: "point" } : { classes: names }),
    radius: points.length > 200 ? 3 : 4,
  });
  const regions =
    solved?.model instanceof SVC ? [predictedRegions(solved.model, classNames(scene, solved.points))] : [];
  const showsMachine = solved && (problem.settings.machine > 0 || solved.conditions.length === 1);
  const under = showsMachine ? [...machineLayers(solved, machine, view, standing), ...supportVectors(standing)] : [];
  const over = solution && !solved ? overlap(standing) : [];
  return chart({
    x: { label: scene.labels[0], domain: view[0] },
    y: { label: scene.labels[1], domain: view[1], grid: false },
    height: (width) => Math.min(height, Math.max(280, 0.85 * width)),
    equalUnits: !scene.regression && Boolean(scene.dataset.test),
    layers: [...regions, reach, ...under, marks, ...over, ...overlays],
    legend: [marks, ...under, ...over, reach].flatMap((layer) => layer?.legend ?? []),
    table: () =>
      points.map(([x, y, classIndex], index) => {
        const known = solved?.conditions[machine][index];
        const measured = { α: known?.alpha, slack: known?.slack, "f(x)": known?.value, condition: known?.condition };
        return { [scene.labels[0]]: x, [scene.labels[1]]: y, class: names[classIndex], ...measured };
      }),
  });
}

export function planeSummary(solution: Solution, machine: number): string {
  if (!isSeparable(solution))
    return "With C = ∞ no point may have slack, and this kernel cannot give every point its margin.";
  const { model, points } = solution;
  const standing = standings(solution, machine);
  const [free, bound] = ["free", "bound"].map((kind) => standing.filter(({ condition }) => condition === kind).length);
  const { X, y } = samplesOf(solution);
  const { margin } = model.machines[machine];
  const fit =
    model instanceof SVC
      ? `Training accuracy ${formatPercent(model.score(X, y))}.`
      : `R² ${formatNumber(model.score(X, y as number[]))}.`;
  if (solution.settings.machine === 0) return `${formatCount(points.length, "point")}. ${fit}`;
  const width = model instanceof SVC && margin !== null ? ` Margin 1/‖w‖ = ${formatNumber(margin)}.` : "";
  return `${formatCount(points.length, "point")}, ${formatCount(free + bound, "support vector")}: ${free} free, ${bound} at C.${width} ${fit}`;
}
