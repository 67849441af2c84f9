import { expect, open, panel, press, test } from "./page.js";

test.use({ hasTouch: true, viewport: { width: 360, height: 720 }, contextOptions: { reducedMotion: "reduce" } });

const CASES = [
  ["regularization?dataset=iris", "L1 λ", "histograms", "Epochs"],
  ["margin?dataset=blobs&classes=3", "C", "plane", "Seed"],
  ["tuning?dataset=blobs&folds=2", "Folds", "grid", "Seed"],
];

for (const [address, name, id, folded] of CASES) {
  test(`on a phone, ${name} and the plot that it moves are on screen together in ${address}`, async ({ page }) => {
    await open(page, `lab/${address}`);
    const plot = panel(page, id).locator("canvas");
    const expectTogether = async (slider, share) => {
      await expect(async () => {
        await plot.evaluate((canvas) => canvas.scrollIntoView({ block: "end" }));
        const [dock, { y, height }] = [await page.locator(".controls").boundingBox(), await plot.boundingBox()];
        expect((y + height - Math.max(y, dock.y + dock.height)) / height).toBeGreaterThanOrEqual(share);
      }).toPass();
      await expect(slider).toBeInViewport({ ratio: 0.9 });
    };
    await expectTogether(page.getByRole("slider", { name, exact: true }), 1);
    await press(page, "More");
    await page.getByRole("slider", { name: folded }).scrollIntoViewIfNeeded();
    await expectTogether(page.getByRole("slider", { name: folded }), 0.8);
  });
}
