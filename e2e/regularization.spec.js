import { captionOf, choose, expect, expectSound, open, panel, press, setNumber, tableOf, test } from "./page.js";

const TRAINERS = ["None", "L2", "L1", "Elastic net", "Max-norm"];

const byTrainer = (rows) => Object.fromEntries(TRAINERS.map((name) => [name, rows.filter((r) => r.trainer === name)]));
const finished = (page) => expect(captionOf(page, "loss")).toContainText("Finished");
const iteration = async (page) => (await tableOf(page, "loss")).at(-1)?.iteration;

test("opens training on the digits, with the data, the curves and the histograms in view", async ({ page }) => {
  await page.goto("./");
  await finished(page);
  for (const id of ["data", "loss", "histograms"]) {
    await expect(panel(page, id).locator("canvas")).toBeInViewport({ ratio: 1 });
  }
  await expect(captionOf(page, "data")).toContainText("1,000 samples, 64 features");

  await test.step("the curves fall, and their terms add up", async () => {
    for (const curve of Object.values(byTrainer(await tableOf(page, "loss")))) {
      // With W = 0, each of nine wrong classes pays Δ.
      expect(curve[0].total).toBeCloseTo(9, 9);
      expect(curve.at(-1).total).toBeLessThan(0.6);
      for (const row of curve) expect(row["data loss"] + row["regularisation loss"]).toBeCloseTo(row.total, 9);
    }
  });

  await test.step("each regularised curve ends just above its exact optimum", async () => {
    const ends = async () => Object.values(byTrainer(await tableOf(page, "loss"))).map((curve) => curve.at(-1));
    await expect.poll(async () => (await ends()).filter((end) => end["exact optimum"] > 0).length).toBe(4);
    for (const end of (await ends()).slice(1)) {
      expect(end.total).toBeGreaterThan(end["exact optimum"] - 1e-6);
      expect(end.total).toBeLessThan(end["exact optimum"] + 0.01);
    }
  });

  await test.step("every trainer passes 95% on the test rows", async () => {
    for (const curve of Object.values(byTrainer(await tableOf(page, "accuracy")))) {
      expect(curve.at(-1).test).toBeGreaterThan(0.95);
    }
  });

  await test.step("L1's histogram has more zeros than L2's", async () => {
    const bars = byTrainer(await tableOf(page, "histograms"));
    const zeros = (name) => bars[name].find(({ series }) => series === "exact zeros").share;
    expect(zeros("L1")).toBeGreaterThan(zeros("L2") + 0.3);
    for (const name of TRAINERS) expect(bars[name].reduce((all, { share }) => all + share, 0)).toBeCloseTo(1, 9);
  });

  await test.step("the max-norm rows stay under the cap, and free rows do not", async () => {
    const rows = byTrainer(await tableOf(page, "norms"));
    const longest = (name) => Math.max(...rows[name].map(({ length }) => length));
    expect(longest("Max-norm")).toBeLessThanOrEqual(2 + 1e-6);
    expect(longest("None")).toBeGreaterThan(2);
  });
});

test("with reduced motion it starts paused, and can be stepped, played and reset", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "lab/regularization?dataset=iris&seconds=1");
  await expect(captionOf(page, "loss")).toContainText("Iteration 0 of");
  await press(page, "Step");
  await press(page, "Step");
  await expect.poll(() => iteration(page)).toBe(2);
  await press(page, "Play");
  await finished(page);
  await press(page, "Reset");
  await expect.poll(() => iteration(page)).toBe(0);
});

test("a change of λ mid-run goes on from where the run was", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "lab/regularization?dataset=iris&seconds=1");
  await expect(captionOf(page, "loss")).toContainText("Iteration 0 of");
  await press(page, "Step");
  await setNumber(page, "L1 λ", 1);
  await press(page, "Step");
  await expect.poll(() => iteration(page)).toBe(2);
  const legend = await panel(page, "loss").evaluate(({ content }) => content.plot.legend.map(({ label }) => label));
  expect(legend).toContain("setting changed");
});

test("a rate that diverges is named, and its curve shows it", async ({ page }) => {
  await open(page, "lab/regularization?dataset=wine&rate=1000&epochs=1&seconds=1");
  await expect(captionOf(page, "loss")).toContainText("ended above the start: lower the rate");
  const { L1 } = byTrainer(await tableOf(page, "loss"));
  expect(L1.at(-1).total).toBeGreaterThan(L1[0].total);
  await expectSound(page);
});

test("one sample's hinge terms follow from its scores", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "lab/regularization?dataset=iris&delta=2");
  await expect(captionOf(page, "loss")).toContainText("Iteration 0 of");
  await press(page, "Step");
  await press(page, "More");
  await choose(page, "Inspect", "l1");
  await expect(captionOf(page, "sample")).toContainText("With L1 and Δ = 2");
  const rows = await tableOf(page, "sample");
  const [, name] = /of class (\w+)/.exec(await captionOf(page, "sample").textContent());
  const own = rows.find((row) => row.class === name);
  for (const row of rows) {
    expect(row["hinge term"]).toBeCloseTo(row === own ? 0 : Math.max(0, row.score - own.score + 2), 5);
  }
});
