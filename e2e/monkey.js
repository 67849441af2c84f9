// Seeded random sequences of real actions in a lab. After each, what is on the screen must be true.
import { randomLcg } from "d3-random";
import { expect, open, press, settled, test } from "./page.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** A number as the page prints it. */
export function readNumber(text) {
  const [, mantissa, power] = /^(.*?)×?(?:10([⁻⁰¹²³⁴-⁹]+))?$/.exec(text.trim().replaceAll(",", "").replace("−", "-"));
  const exponent = [...(power ?? "⁰")].map((sign) => (sign === "⁻" ? "-" : "⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(sign))).join("");
  return Number(`${mantissa || 1}e${exponent}`);
}

/** Presses a button if it is there to press. */
export const pressing = (name) => async (page) => {
  if (await button(page, name).and(page.locator(":enabled")).count()) await press(page, name);
};

/** Types one of these values, and commits it with Enter or by leaving the box. */
export const typing = (name, values) => async (page, chance) => {
  const box = page.getByRole("textbox", { name, exact: true });
  const [value, key] = [chance.pick(values), chance.pick(["Enter", "Tab"])];
  if (!(await box.count())) return;
  await box.fill(String(value));
  await box.press(key);
};

export const choosing = (name, values) => async (page, chance) => {
  const [menu, value] = [page.getByRole("combobox", { name, exact: true }), chance.pick(values)];
  if (await menu.count()) await menu.selectOption(value);
};

/** Drags a slider with the mouse between two places, within these shares of its length. */
export const sliding =
  (name, from = 0, to = 1) =>
  async (page, chance) => {
    const slider = page.getByRole("slider", { name, exact: true });
    const [start, end] = [chance.between(from, to), chance.between(from, to)];
    if (!(await slider.count())) return;
    await slider.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await slider.boundingBox();
    await page.mouse.move(x + start * width, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + end * width, y + height / 2, { steps: 3 });
    await page.mouse.up();
  };

/** For a lab with play buttons. The first is Play, Pause or Replay by turns. */
export const TRANSPORT = {
  "play or pause": (page) => page.getByRole("group", { name: "Training" }).getByRole("button").first().click(),
  step: pressing("Step"),
  reset: pressing("Reset"),
};

/** Within the entries of this lab, so that there is always a lab to check. */
const travelling = (by) => (page) =>
  page.evaluate(async (by) => {
    const entry = navigation.entries()[navigation.currentEntry.index + by];
    if (entry?.url.includes("/lab/")) await navigation.traverseTo(entry.key).finished;
  }, by);

const HISTORY = {
  undo: pressing("Undo"),
  redo: pressing("Redo"),
  back: travelling(-1),
  forward: travelling(1),
  reload: (page) => page.reload(),
};

const statusOf = (page) => page.locator(".lab").evaluate(({ result }) => result?.status);
const isFinished = async (page) =>
  (await statusOf(page)) === "finished" && (await page.locator('[aria-busy="true"]').count()) === 0;
const numbersOf = (page) => page.locator(".lab").evaluate(({ result }) => result?.numbers);

/** Until the lab has stopped by itself, finished or not. */
export async function atRest(page) {
  await expect(async () => {
    await settled(page);
    expect(await statusOf(page)).not.toMatch(/running|stale/);
  }).toPass({ intervals: [100] });
}

/**
 * Defines a test.
 * @param {object} lab
 * @param {string} lab.address Where to start. Choose settings that are cheap.
 * @param {Record<string, (page, chance) => Promise<unknown>>} lab.actions Besides undo, redo, Back, Forward and reload.
 *   `chance` has `pick(list)` and `between(from, to)`. An action that is listed under two names is twice as likely.
 * @param {(page) => Promise<void>} lab.check Runs straight after each action, so read the screen in one `evaluate`.
 * @param {(page) => Promise<void>} lab.finish Brings the lab to its final result. Default: it gets there by itself.
 * @param {(page) => Promise<unknown>} lab.numbers What its link must give again. Default: the result's numbers.
 */
export function monkeyTest({ address, seed, steps = 30, actions, check, finish = atRest, numbers = numbersOf }) {
  test(`${address} says only what is true through ${steps} random actions, with seed ${seed}`, async ({
    page,
    browser,
  }) => {
    test.slow();
    const random = randomLcg(seed);
    const chance = {
      pick: (list) => list[Math.floor(random() * list.length)],
      between: (from, to) => from + random() * (to - from),
    };
    const all = Object.entries({ ...actions, ...HISTORY });
    // A tab behind this one would get only a frame a second.
    const other = await browser.newPage();
    let followed;

    /** @param afresh Loads the page again, where otherwise the link is pasted into one that is open. */
    async function expectLinkToAgree(afresh) {
      await finish(page);
      await check(page);
      const link = await page.evaluate(() => location.href);
      if (link === followed) return;
      followed = link;
      if (afresh) await other.goto("about:blank");
      await other.goto(link);
      await finish(other);
      expect(await numbers(other), link).toEqual(await numbers(page));
    }

    await open(page, address);
    for (let step = 1; step <= steps; step++) {
      const [name, act] = chance.pick(all);
      await test.step(`${step}: ${name}`, async () => {
        await expect(page.locator("hinge-panel").first()).toBeAttached();
        const more = button(page, "More").and(page.locator('[aria-expanded="false"]'));
        if (await more.count()) await more.click();
        await act(page, chance);
        await check(page);
        // Work that is under way is mostly left for the next actions to interrupt.
        const due = step % 6 === 0 || step === steps;
        if (due || (await isFinished(page))) await expectLinkToAgree(due);
      });
    }
    await other.close();
  });
}
