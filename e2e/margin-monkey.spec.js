import { parseEquation } from "./margin.js";
import { choosing, monkeyTest, pressing, sliding, TRANSPORT, typing } from "./monkey.js";
import { expect, panel } from "./page.js";

/** One frame's inequality, curves, points and result. */
function readScreen(page) {
  return page.locator(".lab").evaluate(({ shadowRoot, result }) => {
    const [plane, duality] = ["plane", "duality"].map((id) => shadowRoot.querySelector(`[data-panel="${id}"]`));
    const box = shadowRoot.querySelector('input[type="range"][aria-label="C"]');
    const current = [plane, duality].every(({ content }) => content.status !== "stale");
    return {
      formula: duality.querySelector(".objective")?.textContent,
      curves: duality.table,
      points: plane.table,
      // With ν there is no box, and the solver finds C.
      C: box ? Number(box.ariaValueText.replace("∞", "Infinity")) : result?.numbers.C,
      margin: current ? result?.numbers.margin : undefined,
    };
  });
}

async function check(page) {
  const { formula, curves, points, C, margin } = await readScreen(page);
  // The library gives no objectives that it cannot trust.
  if (!formula) return;
  const { primal, terms, hard, dual } = parseEquation(formula);
  expect(dual, formula).toBeLessThanOrEqual(primal);
  const [primals, duals] = ["primal", "dual"].map((name) =>
    curves
      .filter(({ series }) => series === name)
      .map(Object.values)
      .map((row) => row[2]),
  );
  expect(Math.max(...duals)).toBeLessThanOrEqual(Math.min(...primals) * (1 + 1e-6) + 1e-9);
  if (terms.length === 0) return;
  const near = (a, b, share) => expect(Math.abs(a - b), formula).toBeLessThanOrEqual(share * primal);
  if (hard) return near(terms[0] / terms[1] ** 2, primal, 2e-3);
  near(terms[0] + terms[1], primal, 1e-9);
  if (!margin) return;

  // The printed terms, from the C in its box, the margin, and the slack of the points on the plot.
  const slack = points
    .flatMap(Object.entries)
    .reduce((all, [name, value]) => all + (name.startsWith("slack") ? (value ?? 0) : 0), 0);
  near(terms[0], 0.5 / margin ** 2, 2e-3);
  near(terms[1], C * slack, 2e-3);
}

/** A random place within the axes or, with `onPoint`, that of a random point. */
async function somewhere(page, chance, onPoint) {
  const plot = panel(page, "plane").locator("hinge-plot");
  await plot.scrollIntoViewIfNeeded();
  return plot.evaluate(
    async (plot, [across, down, onPoint]) => {
      do await new Promise(requestAnimationFrame);
      while (plot.frames.length === 0);
      const [{ left, top }, [{ box, x, y }], rows] = [plot.getBoundingClientRect(), plot.frames, plot.plot.table()];
      const point = onPoint && Object.values(rows[Math.floor(across * rows.length)] ?? {});
      if (point?.length) return [left + x(point[0]), top + y(point[1])];
      return [left + box.left + across * box.width, top + box.top + down * box.height];
    },
    [chance.between(0.05, 0.95), chance.between(0.05, 0.95), onPoint],
  );
}

const actions = {
  ...TRANSPORT,
  "type C": typing("C", [0.1, "2,5", 100, "inf"]),
  "type γ": typing("γ", [0.3, 5]),
  "drag C": sliding("C", 0, 0.7),
  "switch data": choosing("Data", ["iris", "moons", "blobs", "noisy-curve"]),
  "switch kernel": choosing("Kernel", ["linear", "rbf", "poly"]),
  "switch problem": choosing("Problem", [{ index: 0 }, { index: 1 }]),
  "type ν": typing("ν", [0.1, 0.5, 1]),
  "switch machine": choosing("Machine", [{ index: 0 }, { index: 1 }]),
  "switch scheme": choosing("Many classes", ["one-vs-rest", "one-vs-one"]),
  "switch brush": choosing("A click adds", ["0", "1", "2"]),
  click: async (page, chance) => page.mouse.click(...(await somewhere(page, chance))),
  "drag a point": async (page, chance) => {
    const [from, to] = [await somewhere(page, chance, true), await somewhere(page, chance)];
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
  },
  relabel: pressing("Relabel"),
  delete: pressing("Delete"),
};

for (const [seed, address] of [
  [1, "lab/margin?rows=20"],
  [2, "lab/margin?dataset=blobs&classes=3&rows=18&kernel=linear"],
]) {
  monkeyTest({ address, seed, actions, check });
}
