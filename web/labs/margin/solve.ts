import { type Condition, SVC, SVR } from "hingelab";
import type { Samples } from "../../datasets/dataset.js";
import type { DrawnPoint } from "../../ui/fields.js";
import type { JobContext } from "../../ui/latest-job.js";
import { traceOf } from "../state/trace.js";
import type { MarginSettings } from "./definition.js";
import { classNames, type Scene } from "./scene.js";

export interface Problem {
  readonly scene: Scene;
  readonly points: readonly DrawnPoint[];
  readonly settings: MarginSettings;
}

export interface Solution extends Problem {
  readonly model: SVC | SVR;
  /** For each machine, where each point stands. */
  readonly conditions: readonly (readonly (Condition | null)[])[];
}

/** Past this, a fit takes seconds. The status then says that it stopped short. */
const MOST_ITERATIONS = 200_000;

export function samplesOf({ scene, points }: Problem): Samples {
  if (scene.regression) return { X: points.map(([x]) => [x]), y: points.map(([, y]) => y) };
  const names = classNames(scene, points);
  return { X: points.map(([x, y]) => [x, y]), y: points.map((point) => names[point[2]]) };
}

/** Why there is nothing to solve, and what to do. */
export function obstacleTo({ scene, points, settings: { C, kernel, coef0 } }: Problem): string | undefined {
  if (points.length === 0) return "There are no points. Click on the plot to add some, or restore the data.";
  if (scene.regression) return C === Infinity ? "A regression has no hard margin. Choose a finite C." : undefined;
  if (points.every((point) => point[2] === points[0][2])) {
    return "All the points are of one class. Choose another class under the plot, and click to add a point of it.";
  }
  const indefinite = kernel === "sigmoid" || (kernel === "poly" && coef0 < 0);
  return indefinite && C === Infinity
    ? "This kernel is indefinite, so it has no hard margin. Choose a finite C."
    : undefined;
}

function optionsOf({ scene, settings }: Problem) {
  const { kernel, C, degree, coef0, autoGamma, scaling } = settings;
  const gamma = autoGamma ? ("scale" as const) : settings.gamma;
  return {
    kernel,
    C,
    gamma,
    degree,
    coef0,
    scaling: scaling === "auto" ? scene.dataset.scaling : scaling,
    maxIterations: MOST_ITERATIONS,
  };
}

export function withConditions(problem: Problem, model: SVC | SVR): Solution {
  const { X, y } = samplesOf(problem);
  return {
    ...problem,
    model,
    conditions: model instanceof SVC ? model.conditions(X, y) : [model.conditions(X, y as number[])],
  };
}

/** Whether only the points' places or C have changed, so that the earlier answer is a good start. */
function isGoodStart(earlier: Solution, problem: Problem): boolean {
  const key = ({ scene, points, settings }: Problem) =>
    JSON.stringify([
      { ...settings, C: settings.C === Infinity, points: null },
      scene.regression,
      points.map((point) => point[2]),
    ]);
  return earlier.model.summary.gap !== null && key(earlier) === key(problem);
}

export async function solve(
  problem: Problem,
  run: Partial<JobContext<never>> = {},
  earlier?: Solution,
): Promise<Solution> {
  const { X, y } = samplesOf(problem);
  const { epsilon, multiclass } = problem.settings;
  const options = { ...optionsOf(problem), signal: run.signal, onProgress: run.onProgress };
  const from = earlier && isGoodStart(earlier, problem) ? earlier.model : undefined;
  const model = problem.scene.regression
    ? await SVR.fit(X, y as number[], { ...options, epsilon, from: from as SVR })
    : await SVC.fit(X, y, { ...options, multiclass, from: from as SVC });
  return withConditions(problem, model);
}

/** The same fit from α = 0, with the models on the way. */
export async function solveInSteps(problem: Problem, job: JobContext<never>): Promise<(SVC | SVR)[]> {
  const { X, y } = samplesOf(problem);
  const { epsilon, multiclass } = problem.settings;
  const options = { ...optionsOf(problem), signal: job.signal };
  return problem.scene.regression
    ? traceOf(await SVR.start(X, y as number[], { ...options, epsilon }), job)
    : traceOf(await SVC.start(X, y, { ...options, multiclass }), job);
}

export function machineNames({ model }: Solution): string[] {
  return model instanceof SVC
    ? model.machines.map(({ positive, negative }) => `${positive} against ${negative ?? "the rest"}`)
    : [];
}
