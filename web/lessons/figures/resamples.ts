import { mean, range } from "d3-array";
import { SVC } from "hingelab";
import { moons } from "../../datasets/generators.js";
import type { LabDefinition } from "../../labs/base/definition.js";
import { cField, gammaField } from "../../labs/base/fields.js";
import type { Values } from "../../labs/base/lab.js";
import { chart } from "../../plots/chart.js";
import { contour, gridPoints } from "../../plots/fields.js";
import { annotation, line, rule } from "../../plots/lines.js";
import { seedField } from "../../ui/fields.js";
import { formatNumber, formatPercent } from "../../ui/format.js";
import type { JobContext } from "../../ui/latest-job.js";
import { defineFigure, samplesChart } from "./figure.js";

const RESAMPLES = 12;
const NOISE = 0.3;
const GRID = { x: [-2.6, 2.6], y: [-2.4, 2.4], size: 90 } as const;
const GAMMAS = range(11).map((step) => 10 ** (step / 2 - 2));

export const resamplesFigure = {
  id: "resamples",
  title: "Bias and variance",
  schema: { gamma: gammaField(), C: cField({ default: 10 }), seed: seedField },
  panels: {
    boundaries: { title: "Twelve samples, twelve boundaries", width: 340 },
    errors: { title: "Error and variance", width: 280 },
  },
} satisfies LabDefinition;

type Settings = Values<typeof resamplesFigure>;
type Pause = JobContext<never>["pause"];

/** The variance is that of the predicted class, as ±1, over the resamples; it is averaged over the test points. */
export async function resample({ gamma, C, seed }: Settings, pause: Pause) {
  const { test } = moons({ seed, noise: NOISE });
  const models: SVC[] = [];
  const votes = test.y.map(() => 0);
  let [trainingError, testError] = [0, 0];
  for (const index of range(RESAMPLES)) {
    const { X, y } = moons({ seed: 1000 * (seed + 1) + index, noise: NOISE });
    const model = await SVC.fit(X, y, { gamma, C });
    models.push(model);
    trainingError += (1 - model.score(X, y)) / RESAMPLES;
    for (const [row, label] of model.predict(test.X).entries()) {
      votes[row] += (label === "A" ? 1 : -1) / RESAMPLES;
      testError += Number(label !== test.y[row]) / RESAMPLES / votes.length;
    }
    await pause();
  }
  return {
    gamma,
    models,
    trainingError,
    testError,
    variance: Math.max(0, mean(votes, (vote) => 1 - vote * vote) ?? 0),
  };
}

type Outcome = Awaited<ReturnType<typeof resample>>;

interface Result {
  readonly settings: Settings;
  readonly chosen: Outcome;
  readonly maps: readonly number[][];
  readonly sweep: readonly Outcome[];
}

/** Only C and the seed change the curves, so a drag of γ keeps them. */
let lastSweep: { readonly key: string; readonly outcomes: Outcome[] } | undefined;

async function compute(settings: Settings, { pause, publish }: JobContext<Result>): Promise<Result> {
  const key = String([settings.C, settings.seed]);
  if (lastSweep?.key !== key) lastSweep = { key, outcomes: [] };
  const sweep = lastSweep.outcomes;
  const chosen = await resample(settings, pause);
  const points = gridPoints(GRID);
  const maps: number[][] = [];
  for (const model of chosen.models) {
    maps.push(model.decisionFunction(points).map(([value]) => value));
    await pause();
  }
  const result = { settings, chosen, maps, sweep };
  publish(result);
  for (let step = sweep.length; step < GAMMAS.length; step++)
    sweep[step] = await resample({ ...settings, gamma: GAMMAS[step] }, pause);
  return result;
}

defineFigure(resamplesFigure, {
  compute,
  views: {
    boundaries: ({ settings: { seed }, maps }) => ({
      plot: samplesChart(moons({ seed, noise: NOISE }), {
        padding: 0.02,
        dots: { radius: 2.5, opacity: 0.6 },
        layers: maps.map((values) =>
          contour(GRID, values, 0, { name: "one sample's boundary", width: 1, opacity: 0.5 }),
        ),
      }),
      summary: "Each boundary was learnt from its own 100 points, drawn from the same two moons.",
    }),
    errors({ chosen, sweep }) {
      const curve = (part: "trainingError" | "testError" | "variance") =>
        sweep.map((each) => [each.gamma, each[part]] as const);
      return {
        plot: chart({
          x: { label: "γ", log: true, domain: [0.01, 1000] },
          y: { label: "error or variance", domain: [0, 1.1] },
          height: (width) => Math.min(380, width),
          layers: [
            rule("x", chosen.gamma, { dash: "dotted", tone: "ink" }),
            line(curve("testError"), { name: "test error", width: 2 }),
            line(curve("trainingError"), { name: "training error", tone: "data-loss", dash: "dashed" }),
            line(curve("variance"), { name: "variance", tone: "penalty", width: 2 }),
            annotation("← stiff", [0.012, 1.05], { align: "left" }),
            annotation("flexible →", [800, 1.05], { align: "right" }),
          ],
        }),
        summary: `At γ = ${formatNumber(chosen.gamma)}: variance ${chosen.variance.toFixed(2)}, training error ${formatPercent(chosen.trainingError)}, test error ${formatPercent(chosen.testError)}.`,
      };
    },
  },
});
