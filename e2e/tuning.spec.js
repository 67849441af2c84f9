import { captionOf, expect, open, panel, pixelOf, press, settled, tableOf, test } from "./page.js";

test("the heat map fills in, and a cell opens its model", async ({ page }) => {
  await open(page, "lab/tuning");
  await expect(captionOf(page, "grid")).toContainText("63 of 63 cells");
  await settled(page);
  const scores = (await tableOf(page, "grid")).map(({ score }) => score);
  expect(Math.max(...scores)).toBeGreaterThan(0.93);
  expect(Math.min(...scores)).toBeLessThan(0.85);

  // The top left cell has the largest C and the smallest γ.
  await page.mouse.click(...(await pixelOf(page, "grid", [0, 0])));
  await expect(panel(page, "model").getByRole("heading")).toHaveText("C = 10,000, γ = 0.01");
  await page.keyboard.press("ArrowDown");
  await expect(panel(page, "model").getByRole("heading")).toHaveText("C = 1,000, γ = 0.01");

  await settled(page);
  const counted = (await tableOf(page, "confusion")).reduce((all, { rows }) => all + rows, 0);
  await expect(captionOf(page, "model")).toContainText(`on ${counted} held-out rows`);
  await expect(panel(page, "advice")).toContainText("Start with the RBF kernel.");
});

test("a search can be cancelled, and keeps the cells that it has", async ({ page }) => {
  await open(page, "lab/tuning?dataset=digits&folds=10");
  await expect(captionOf(page, "grid")).toContainText("Best:");
  await press(page, "Cancel");
  await settled(page);
  const { length } = await tableOf(page, "grid");
  expect(length).toBeGreaterThan(0);
  expect(length).toBeLessThan(63);
  await expect(page.getByRole("button", { name: "Search again" })).toBeVisible();
});

test("along the path, L1 drops the noise before the signal", async ({ page }) => {
  await open(page, "lab/tuning?dataset=noise-features");
  await settled(page);
  const used = (await tableOf(page, "path")).filter(({ size }) => size > 0);
  const survives = (name) => Math.max(...used.filter(({ feature }) => feature.startsWith(name)).map(({ λ }) => λ));
  expect(Math.min(survives("signal 1"), survives("signal 2"))).toBeGreaterThan(survives("noise"));
  expect(used.filter(({ λ }) => λ < 2e-4).length).toBeGreaterThan(30);
});
