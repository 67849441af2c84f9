// Each lesson's action, and what the page then shows. tests/lessons holds their claims over ten seeds.
import { captionOf, drag, expect, open, press, setNumber, settled, tableOf, test } from "./page.js";

const says = (page, id, text) => expect(captionOf(page, id)).toContainText(text);

/** Waits until the number that the pattern finds in a caption is within bounds. */
const reads = (page, id, pattern, least, most = Infinity) =>
  expect(async () => {
    const value = Number(pattern.exec(await captionOf(page, id).innerText())[1].replaceAll(",", ""));
    expect(value).toBeGreaterThanOrEqual(least);
    expect(value).toBeLessThanOrEqual(most);
  }).toPass({ timeout: 30_000 });

const trained = (page) => expect(page.getByRole("button", { name: "Replay" })).toBeVisible();

const ACTIONS = {
  async "scores-and-hinge"(page) {
    await says(page, "scores", "The loss is 8.");
    await press(page, "Ship scores 3");
    await says(page, "scores", "The loss is 0.");
  },
  async "many-w-one-loss"(page) {
    await says(page, "loss", "At 2 × W, data loss 0 + penalty 0 = 0.");
    await press(page, "Double it");
    await says(page, "loss", "At 4 × W, data loss 0 + penalty 0 = 0.");
    await press(page, "Let a penalty choose");
    await reads(page, "loss", /penalty ([\d.]+)/, 0.001);
  },
  async "l2-spreads-weight"(page) {
    await trained(page);
    await says(page, "accuracy", "L2 100.0%, L1 100.0%");
    await press(page, "Break the first pixel");
    await says(page, "accuracy", "L1 50.0%");
    await trained(page);
    await reads(page, "accuracy", /L2 ([\d.]+)%/, 90);
  },
  async "l1-ignores-noise"(page) {
    await trained(page);
    await reads(page, "features", /L1 (\d+) of/, 25);
    await press(page, "Set both to 0.15");
    await reads(page, "features", /L1 (\d+) of/, 2, 10);
    await says(page, "features", "L2 62 of 62");
  },
  async "elastic-net"(page) {
    await press(page, "Another sample");
    await trained(page);
    const copies = (await tableOf(page, "features")).filter(({ feature }) => feature.startsWith("copy"));
    const used = (name) => copies.filter((row) => row.trainer === name && row["size of weight"] > 0.01).length;
    expect(used("Elastic net")).toBe(6);
    expect(used("L1")).toBeLessThan(6);
  },
  async "max-norm"(page) {
    await trained(page);
    await reads(page, "norms", /None ([\d.,]+),/, 0, 20);
    await press(page, "Rate × 100");
    await reads(page, "norms", /None ([\d.,]+),/, 50);
    await trained(page);
    await reads(page, "norms", /Max-norm ([\d.]+)\./, 0, 2);
  },
  async "widest-street"(page) {
    // The edges are the line through (−0.9, 0.5) and (−0.3, −0.7), and its parallel through (0.6, 0.5): 3/√5 apart.
    const street = "3 support vectors: 3 free, 0 at C. Margin 1/‖w‖ = 0.671.";
    await says(page, "plane", `15 points, ${street}`);
    await drag(page, "plane", [-2.1, 0.1], [-1.7, 0.2]);
    await says(page, "plane", `15 points, ${street}`);
    await press(page, "Keep only the support vectors");
    await says(page, "plane", `3 points, ${street}`);
    await press(page, "Add a stray point");
    await says(page, "plane", "No street separates these classes");
  },
  async "slack-and-c"(page) {
    await reads(page, "plane", /(\d+) support vectors/, 2, 5);
    await press(page, "C = 0.05");
    await reads(page, "plane", /(\d+) support vectors/, 12);
    await reads(page, "plane", /‖w‖ = ([\d.]+)\./, 0.9);
  },
  async "lagrange-multipliers"(page) {
    await setNumber(page, "Position", -1);
    await says(page, "multiplier", "α = −1.");
    await press(page, "An inequality, moved back");
    await says(page, "multiplier", "α = 0.");
    await says(page, "problem", "inactive");
    await press(page, "An SVM");
    // The street runs from x = −0.15 to 1, so α = 2 / 1.15².
    await says(page, "multiplier", "α = 1.51, and μ = C − α = 0.488.");
  },
  async "two-roads"(page) {
    await press(page, "Start facing backwards");
    await says(page, "boundaries", "after step 20,000");
    const [primal, dual] = (await captionOf(page, "objectives").innerText()).match(/\d+\.\d+/g);
    expect(primal / dual).toBeCloseTo(1, 2);
  },
  async "kernel-trick"(page) {
    await reads(page, "space", /gets (\d+)%/, 40, 75);
    await press(page, "Lift them");
    await says(page, "space", "a flat plane gets 100% right");
    await says(page, "plane", /differ by at most .*10⁻/);
  },
  async "bias-and-variance"(page) {
    await press(page, "γ = 0.01");
    await says(page, "errors", "At γ = 0.01");
    await reads(page, "errors", /variance ([\d.]+),/, 0, 0.15);
    await press(page, "γ = 100");
    await reads(page, "errors", /variance ([\d.]+),/, 0.25);
    await says(page, "errors", "training error 0%");
  },
  async "polynomial-or-rbf"(page) {
    await says(page, "influence", "4 at x·z = 1 and 9 at x·z = 2: a ratio of 0.44.");
    await press(page, "γ = 2");
    await says(page, "influence", "9 at x·z = 1 and 25 at x·z = 2: a ratio of 0.36.");
  },
  async "scale-your-inputs"(page) {
    await reads(page, "plane", /accuracy (\d+)%/, 50, 80);
    await press(page, "Scale them");
    await reads(page, "plane", /accuracy (\d+)%/, 93);
  },
  async "many-classes"(page) {
    await says(page, "schemes", "One-vs-rest 100%");
    await press(page, "Put them in a row");
    await reads(page, "schemes", /One-vs-rest (\d+)%/, 25, 85);
    await reads(page, "schemes", /One-vs-one (\d+)%/, 97);
  },
  async "linear-or-kernel"(page) {
    await says(page, "accuracy", "With 16,000 samples");
    await reads(page, "accuracy", /RBF (\d+)%/, 92);
    await reads(page, "accuracy", /linear (\d+)%/, 80, 89);
    await press(page, "Add features");
    await says(page, "accuracy", "With 2,048 features");
    await reads(page, "accuracy", /RBF (\d+)%/, 50, 87);
  },
  async "regression-tube"(page) {
    await reads(page, "plane", /(\d+) support vectors/, 30);
    await press(page, "ε = 0.3");
    await reads(page, "plane", /(\d+) support vectors/, 2, 12);
  },
};

for (const [id, act] of Object.entries(ACTIONS)) {
  test(id, async ({ page }) => {
    await open(page, `lesson/${id}`);
    await settled(page);
    await act(page);
    await page.getByRole("radio").first().check();
    await page.getByText("Explanation").click();
    await expect(page.getByText(/You predicted it|Not what you predicted/)).toBeVisible();
    await expect(page.locator("details math").first()).toBeVisible();
  });
}

test("Next leads through all seventeen lessons in order, and Back returns", async ({ page }) => {
  await open(page, "course");
  await page.getByRole("link", { name: "Scores, Δ and the hinge" }).click();
  for (const [index, id] of Object.keys(ACTIONS).entries()) {
    await expect(page.getByText(`${index + 1} of 17`, { exact: true })).toBeVisible();
    await expect(page).toHaveURL(new RegExp(`#v1/lesson/${id}$`));
    await page.getByRole("link", { name: index < 16 ? "Next" : "Back" }).press("Enter");
  }
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("16 Linear or kernel");
});
