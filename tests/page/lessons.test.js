// Each lesson's claim, against the real solver, from the lesson's own preset and buttons.
import { LinearClassifier } from "hingelab";
import { describe, expect, test } from "vitest";
import { loadDataset } from "../../web/datasets/catalog.js";
import { featureWeights } from "../../web/labs/charts/feature-weights.js";
import { sceneOf } from "../../web/labs/margin/scene.js";
import { samplesOf, solve } from "../../web/labs/margin/solve.js";
import { latestOf, Run, splitFor } from "../../web/labs/regularization/run.js";
import { race } from "../../web/lessons/figures/cost.js";
import { compareKernels } from "../../web/lessons/figures/kernels.js";
import { fitBothWays } from "../../web/lessons/figures/lift.js";
import { scaleWeights } from "../../web/lessons/figures/multiples.js";
import { findMultipliers } from "../../web/lessons/figures/multipliers.js";
import { resample } from "../../web/lessons/figures/resamples.js";
import { takeBothRoads } from "../../web/lessons/figures/roads.js";
import { fitSchemes } from "../../web/lessons/figures/schemes.js";
import { judgeScores } from "../../web/lessons/figures/scores.js";
import { LESSONS } from "../../web/lessons/index.js";
import { readSettings } from "../../web/ui/settings.js";
import { distance } from "../lib/support.js";

/** What a figure's computation is given in the page, with nothing to draw. */
const job = { pause: async () => {}, publish() {}, onProgress() {} };

/** A lesson's settings as it opens, and after each of its buttons. */
function statesOf(id, more) {
  const { lab, settings, actions } = LESSONS.find((lesson) => lesson.id === id);
  return [{}, ...actions].map((action) => {
    const read = readSettings(lab.schema, { ...settings, ...action.settings, ...more });
    expect(read.rejected).toEqual([]);
    return read.settings;
  });
}

const outcomes = (id, compute, more) => Promise.all(statesOf(id, more).map((settings) => compute(settings, job)));

/** Each trainer at the end of a run, by name. */
async function train(settings) {
  const { dataset, seed } = settings;
  const run = await Run.start(splitFor(loadDataset(dataset, { seed }), seed), settings);
  while (!run.done) run.advance();
  const end = (trainer) => ({ ...latestOf(trainer), ...trainer, sizes: featureWeights(trainer.model) });
  return Object.fromEntries(run.trainers.map((trainer) => [trainer.name, end(trainer)]));
}

async function separate(settings) {
  const scene = sceneOf(settings);
  const solution = await solve({ scene, points: settings.points ?? scene.points, settings });
  const [{ model }, { X, y }] = [solution, samplesOf(solution)];
  return { model, X, y, ...model.machines[0], supports: model.supportIndices.length, score: model.score(X, y) };
}

const count = (sizes) => sizes.filter(Boolean).length;
const unevenness = (sizes) => Math.min(...sizes) / Math.max(...sizes);

test("1: the loss is 8, and 0 once each lead reaches Δ", async () => {
  expect((await outcomes("scores-and-hinge", judgeScores)).map(({ total }) => total)).toEqual([8, 0]);
});

test("3: the spread weights give the same score, at a quarter of L2's price and the same of L1's", async () => {
  const judge = async (row, type) => {
    const given = { classes: [0, 1], weights: [[0, 0, 0, 0], row] };
    const model = await LinearClassifier.fromWeights(given, { regularizer: { type, lambda: 2 } });
    return [model.decisionFunction([[1, 1, 1, 1]])[0][1], model.losses([[1, 1, 1, 1]], [1]).regularizationLoss];
  };
  const [single, spread] = [[1, 0, 0, 0], Array(4).fill(0.25)];
  expect([await judge(single, "l2"), await judge(spread, "l2")].flat()).toEqual([1, 1, 1, 0.25]);
  expect(await judge(single, "l1")).toEqual(await judge(spread, "l1"));
});

test("7: only the support vectors hold the street, and one stray point leaves none", async () => {
  const [all, few, stray] = await outcomes("widest-street", separate);
  expect([all.supports, all.margin]).toEqual([3, expect.closeTo(1.5 / Math.sqrt(5), 3)]);
  expect(distance([...few.weights, few.intercept], [...all.weights, all.intercept])).toBeLessThan(2e-3);
  expect(stray.model.summary.status).toBe("not-separable");
});

test("9: a point's α is 0 outside its margin, between the bounds on it, and C inside it", async () => {
  const [, inactive, svm] = await outcomes("lagrange-multipliers", findMultipliers);
  expect(inactive.chosen.alpha).toBe(0);
  const standings = svm.sweep.map(({ svm: { model, data } }) => model.conditions(data.X, data.y)[0][0]);
  expect(new Set(standings.map(({ condition }) => condition))).toEqual(new Set(["zero", "free", "bound"]));
  for (const { alpha, value } of standings) {
    if (-value > 1 + 1e-6) expect(alpha).toBe(0);
    if (-value < 1 - 1e-6) expect(alpha).toBe(2);
  }
});

test("13: a larger γ shrinks the ratio unless c is 0, and a high degree explodes or vanishes", async () => {
  const [before, after] = await outcomes("polynomial-or-rbf", compareKernels);
  expect([before.ratio, after.ratio]).toEqual([4 / 9, 9 / 25]);
  const pure = await outcomes("polynomial-or-rbf", compareKernels, { coef0: 0 });
  expect([pure[0].ratio, pure[1].ratio]).toEqual([0.25, 0.25]);
  expect(before.byDegree[9]).toEqual(expect.arrayContaining([3 ** 10, 0.5 ** 10]));
});

test("14: unscaled, the beak changes almost no prediction; scaled, accuracy rises", async () => {
  const [raw, scaled] = await outcomes("scale-your-inputs", separate);
  const kept = ({ model, X }) =>
    model.score(
      X.map(([, mass]) => [44, mass]),
      model.predict(X),
    );
  expect(kept(raw)).toBeGreaterThan(0.98);
  expect(kept(scaled)).toBeLessThan(0.8);
  expect(scaled.score).toBeGreaterThan(raw.score + 0.15);
});

describe.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("with seed %i", (seed) => {
  test("2: doubling W keeps the predictions and a loss of 0, and the penalty chooses one multiple", async () => {
    const [before, doubled, { sweep, data }] = await outcomes("many-w-one-loss", scaleWeights, { seed });
    expect([before.chosen.dataLoss, doubled.chosen.dataLoss]).toEqual([0, 0]);
    expect(doubled.chosen.model.predict(data.X)).toEqual(before.chosen.model.predict(data.X));
    expect(sweep.reduce((best, each) => (each.objective < best.objective ? each : best)).factor).toBe(1);
  });

  test("3: L2 spreads its weight and survives the dark pixel, and L1 does not", async () => {
    const [lit, dark] = await outcomes("l2-spreads-weight", train, { seed });
    expect(unevenness(lit.l2.sizes)).toBeGreaterThan(0.5);
    expect(Math.max(...lit.l1.sizes)).toBe(lit.l1.sizes[0]);
    expect(Math.min(lit.l1.testAccuracy, dark.l2.testAccuracy)).toBeGreaterThan(0.9);
    expect(dark.l1.testAccuracy).toBeLessThan(0.6);
  });

  test("4: L1 switches the noise off and gains by it, and L2 keeps every feature", async () => {
    const [, { none, l1, l2 }] = await outcomes("l1-ignores-noise", train, { seed });
    expect([count(l1.sizes.slice(0, 2)), count(l2.sizes)]).toEqual([2, 62]);
    expect(count(l1.sizes.slice(2))).toBeLessThanOrEqual(10);
    expect(l1.testAccuracy).toBeGreaterThan(Math.max(none.testAccuracy, l2.testAccuracy));
  });

  test("5: L1 backs a few copies, and the elastic net shares among all six", async () => {
    const { l1, "elastic-net": net } = await train(statesOf("elastic-net", { seed })[0]);
    expect(count(l1.sizes.slice(0, 6))).toBeLessThanOrEqual(4);
    expect(unevenness(net.sizes.slice(0, 6))).toBeGreaterThan(0.7);
    expect(Math.max(...net.sizes.slice(6))).toBeLessThan(Math.min(...net.sizes.slice(0, 6)));
  });

  test("6: capped rows stay inside at any rate, free rows grow, and under a loose cap both grow alike", async () => {
    const [slow, fast] = await outcomes("max-norm", train, { seed });
    const longest = ({ readings }) => Math.max(...readings.flatMap(({ norms }) => norms));
    expect(Math.max(longest(slow["max-norm"]), longest(fast["max-norm"]))).toBeLessThan(2 + 1e-5);
    expect(longest(fast.none)).toBeGreaterThan(10 * longest(slow.none));
    const loose = await train(statesOf("max-norm", { seed, radius: 100 })[0]);
    expect(longest(loose["max-norm"]) / longest(loose.none)).toBeCloseTo(1, 0.5);
  });

  test("8: a lower C widens the street, and more points stand in it", async () => {
    const [high, low] = await outcomes("slack-and-c", separate, { seed });
    expect(low.margin).toBeGreaterThan(1.3 * high.margin);
    expect(low.supports).toBeGreaterThan(2 * high.supports);
  });

  test("10: descent from any start meets the dual", async () => {
    const { descent, ascent } = await takeBothRoads({ seed, start: 35 * seed }, job);
    const [primal, dual] = [descent.at(-1), ascent.at(-1)];
    expect(primal.value / dual.value).toBeCloseTo(1, 3);
    const [minus, plus] = primal.model.weights;
    expect(
      distance(
        plus.map((weight, j) => weight - minus[j]),
        dual.model.machines[0].weights,
      ),
    ).toBeLessThan(0.02);
  });

  test("11: the explicit lift and the kernel agree, where a line fails", async () => {
    const { difference, score, flatScore } = await fitBothWays({ seed });
    expect([difference < 1e-4, score, flatScore < 0.75]).toEqual([true, 1, true]);
  });

  test("12: variance grows with γ and with C, and the test error is lowest in between", async () => {
    const at = (settings) => resample(settings, job.pause);
    const [middle, stiff, flexible] = await outcomes("bias-and-variance", at, { seed });
    expect(flexible.variance).toBeGreaterThan(2 * stiff.variance);
    expect(middle.testError).toBeLessThan(Math.min(stiff.testError, flexible.testError));
    const [low, high] = await Promise.all([0.3, 1000].map((C) => at({ seed, gamma: 10, C })));
    expect(high.variance).toBeGreaterThan(low.variance);
  });

  test("15: in a row, one-vs-rest alone fails", async () => {
    const [ring, row] = await outcomes("many-classes", fitSchemes, { seed });
    expect(ring.schemes.map(({ score }) => score)).toEqual([1, 1, 1]);
    expect(row.schemes.map(({ score }) => (score > 0.97 ? "good" : score < 0.9 && "fails"))).toEqual([
      "fails",
      "good",
      "good",
    ]);
  });

  test("16: RBF's lead disappears among noise features", async () => {
    const { trials } = await race({ grow: "features", seed }, job);
    const lead = ([linear, rbf]) => rbf.accuracy - linear.accuracy;
    expect(lead(trials)).toBeGreaterThan(0.04);
    expect(lead(trials.slice(-2))).toBeLessThan(lead(trials) / 2);
  });

  test("17: a wider tube needs fewer support vectors", async () => {
    const [narrow, wide] = await outcomes("regression-tube", separate, { seed });
    expect(wide.supports).toBeLessThan(narrow.supports / 2);
  });
});

test("16: the support vectors grow in step with the samples", async () => {
  const { trials } = await race({ grow: "samples", seed: 1 }, job);
  expect(trials.at(-1).supportVectors).toBeGreaterThan(30 * trials[1].supportVectors);
});
