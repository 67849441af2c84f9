import { atRest, choosing, monkeyTest, pressing, readNumber, sliding, TRANSPORT, typing } from "./monkey.js";
import { captionOf, expect, panel, pixelOf } from "./page.js";

/** One frame's formula, column headings and curves. */
function readScreen(page) {
  return panel(page, "loss").evaluate((loss) => {
    const { result } = loss.getRootNode().host;
    return {
      formula: [...loss.querySelectorAll(".objective > *")].map((part) => part.textContent.replace(/\s+/g, " ").trim()),
      rows: loss.table,
      weights: result?.model.weights.flatMap((row) => [...row]),
    };
  });
}

async function check(page) {
  await expect(page.locator(".objective")).toBeVisible();
  const { formula, rows, weights } = await readScreen(page);
  // Between two data sets there is no run to read.
  if (formula.length === 0) return check(page);
  const [name, , penaltyFormula, sum] = formula;
  const [data, penalty, total] = /= (\S+) \+ (\S+) = (\S+)/.exec(sum).slice(1).map(readNumber);
  // Exactly, unless one part is below the total's last digit.
  const least = Math.min(data, penalty);
  expect(Math.abs(data + penalty - total)).toBeLessThanOrEqual((least < 1e-4 * total ? least : 0) + 1e-12 * total);

  // The printed penalty, from the printed strengths and the model's weights.
  const [l1, l2] = [/([\d.]+)\s*‖W‖1/, /⋅([\d.]+)\s*‖W‖2/].map((term) => Number(term.exec(penaltyFormula)?.[1] ?? 0));
  const byHand = weights.reduce((all, weight) => all + l1 * Math.abs(weight) + (l2 * weight * weight) / 2, 0);
  expect(Math.abs(penalty - byHand), `${penaltyFormula} ${sum}`).toBeLessThanOrEqual(0.01 * total);

  const latest = [...new Map(rows.map((row) => [row.trainer, row])).values()];
  expect(new Set(latest.map(({ iteration }) => iteration)).size).toBe(1);
  expect(Math.abs(latest.find(({ trainer }) => trainer === name).total - total)).toBeLessThanOrEqual(0.005 * total);
  expect(rows.filter((row) => row.total < row["exact optimum"] - 1e-7)).toEqual([]);
}

async function finish(page) {
  await atRest(page);
  await pressing("Play")(page);
  await expect(captionOf(page, "loss")).toContainText("Finished");
  await atRest(page);
}

const actions = {
  ...TRANSPORT,
  "step on": TRANSPORT.step,
  "step on again": TRANSPORT.step,
  "type L2 λ": typing("L2 λ", [1, "0,3", 0.001, 0]),
  "type the cap": typing("Max-norm cap", [0.1, 1, 10]),
  "type the rate": typing("Rate ×", [0.1, 5]),
  "type Δ": typing("Margin Δ", [0.5, 2]),
  "drag L1 λ": sliding("L1 λ"),
  "drag the cap": sliding("Max-norm cap"),
  "drag the elastic net's λ₁": sliding("Elastic λ₁"),
  "switch data": choosing("Data", ["iris", "moons", "four-pixels"]),
  "switch loss": choosing("Loss", ["weston-watkins", "one-vs-rest", "crammer-singer", "softmax"]),
  "click a column": async (page, chance) => {
    const facet = chance.pick([1, 2, 3, 4]);
    await page.mouse.click(...(await pixelOf(page, "loss", [2, 0.1], facet)));
  },
};

const address = "lab/regularization?dataset=iris&epochs=40&seconds=1&panels=data,loss";
for (const seed of [1, 2]) monkeyTest({ address, seed, actions, check, finish });
