// A lesson's figure as the page would set it up, with nothing to draw.
import { expect } from "vitest";
import { sceneOf } from "../../../web/labs/margin/scene.js";
import { samplesOf, solve } from "../../../web/labs/margin/solve.js";
import { LESSONS } from "../../../web/lessons/index.js";
import { readSettings } from "../../../web/ui/settings.js";

export const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const job = { pause: async () => {}, publish() {}, onProgress() {} };

/** @param name A lesson's id, or that and `/further` or `/warmUp`. */
function experimentOf(name) {
  const [id, aside] = name.split("/");
  const lesson = LESSONS.find((lesson) => lesson.id === id);
  return aside ? lesson[aside] : lesson;
}

/** The settings after these steps, each the label of a button or some settings. */
export async function after(name, ...steps) {
  const { lab, settings: preset, actions } = experimentOf(name);
  let now = readSettings(lab.schema).settings;
  for (const step of [preset, ...steps]) {
    const change = typeof step === "string" ? await actions.find(({ label }) => label === step).change(now) : step;
    const { settings, rejected } = readSettings(lab.schema, { ...now, ...change });
    expect(rejected).toEqual([]);
    now = settings;
  }
  return now;
}

/** Gives a function that computes the figure after some steps. */
export const figure =
  (name, compute) =>
  async (...steps) =>
    compute(await after(name, ...steps), job);

/** The margin lab's answer. */
export async function separate(settings) {
  const scene = sceneOf(settings);
  const solution = await solve({ scene, points: settings.points ?? scene.points, settings });
  const [{ model }, { X, y }] = [solution, samplesOf(solution)];
  return { model, X, y, ...model.machines[0], supports: model.supportIndices.length, score: model.score(X, y) };
}
