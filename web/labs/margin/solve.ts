import { type Condition, type Label, type Session, SVC, SVR } from "hingelab";
import type { DrawnPoint } from "../../ui/fields.js";
import type { JobContext } from "../../ui/latest-job.js";
import type { MarginSettings } from "./definition.js";
import { classLabels, type Scene } from "./scene.js";

export type MarginModel = SVC | SVR;

export interface Problem {
  readonly scene: Scene;
  readonly points: readonly DrawnPoint[];
  readonly settings: MarginSettings;
}

interface Samples {
  readonly X: readonly number[][];
  readonly y: readonly Label[];
}

export interface Solution extends Problem {
  readonly samples: Samples;
  readonly model: MarginModel;
  /** For each machine, where each point stands. */
  readonly conditions: readonly (readonly (Condition | null)[])[];
  /** The accuracy on the points, or R². */
  readonly score: number;
}

/** Past this, a fit takes seconds. The status then says that it stopped short. */
export const MOST_ITERATIONS = 200_000;

/** The library's default, which in a regression is in the target's units. */
const TOLERANCE = 1e-3;

export function samplesOf({ scene, points }: Problem): Samples {
  if (scene.regression) return { X: points.map(([x]) => [x]), y: points.map(([, y]) => y) };
  const labels = classLabels(scene, points);
  return { X: points.map(([x, y]) => [x, y]), y: points.map((point) => labels[point[2]]) };
}

function optionsOf({ scene, settings }: Problem) {
  const { kernel, C, degree, coef0, autoGamma, scaling } = settings;
  return {
    kernel,
    C,
    gamma: autoGamma ? ("scale" as const) : settings.gamma,
    degree,
    coef0,
    scaling: scaling === "auto" ? scene.dataset.scaling : scaling,
    tolerance: TOLERANCE * scene.targetScale,
    maxIterations: MOST_ITERATIONS,
  };
}

export function solutionOf({ scene, points, settings }: Problem, model: MarginModel): Solution {
  const samples = samplesOf({ scene, points, settings });
  const { X, y } = samples;
  const measured =
    model instanceof SVC
      ? { conditions: model.conditions(X, y), score: model.score(X, y) }
      : { conditions: [model.conditions(X, y as number[])], score: model.score(X, y as number[]) };
  return { scene, points, settings, samples, model, ...measured };
}

/** @param from A model of the same points, a little way off. It saves time, and changes the answer's last digits. */
export async function solve(
  problem: Problem,
  job: Partial<JobContext<never>> = {},
  from?: MarginModel,
): Promise<Solution> {
  const { X, y } = samplesOf(problem);
  const { epsilon, multiclass } = problem.settings;
  const options = { ...optionsOf(problem), signal: job.signal, onProgress: job.onProgress };
  const model = problem.scene.regression
    ? await SVR.fit(X, y as number[], { ...options, epsilon, from: from as SVR })
    : await SVC.fit(X, y, { ...options, multiclass, from: from as SVC });
  return solutionOf(problem, model);
}

/** The same fit, a step at a time. */
export function start(problem: Problem, { signal }: JobContext<never>): Promise<Session<MarginModel>> {
  const { X, y } = samplesOf(problem);
  const { epsilon, multiclass } = problem.settings;
  const options = { ...optionsOf(problem), signal };
  return problem.scene.regression
    ? SVR.start(X, y as number[], { ...options, epsilon })
    : SVC.start(X, y, { ...options, multiclass });
}
