// The library's Web Workers, from the one file of the package.
import { expect, test } from "@playwright/test";
import { visit } from "./course.js";

/** The result of one search with each number of workers, and how many fits the page's own thread began for the last. */
async function searchWith(counts) {
  const { gridSearch, SVC } = await import("/course/dist/index.js");
  const X = Array.from({ length: 200 }, (_, i) => [Math.sin(i), Math.cos(i * i)]);
  const y = X.map(([a, b], i) => a * b > 0 !== (i % 9 === 0));
  const { fit, start } = SVC;
  let fits = 0;
  SVC.fit = (...input) => ++fits && fit(...input);
  SVC.start = (...input) => ++fits && start(...input);
  const results = [];
  for (const workers of counts) {
    fits = 0;
    const grid = { C: [1, 100], gamma: [0.5, 5] };
    results.push(JSON.stringify(await gridSearch(SVC, X, y, { grid, scoring: "rocAuc", workers })));
  }
  return { results, fits };
}

test("two workers do the fits, give one thread's result, and end", async ({ page }) => {
  await visit(page, { html: "" });
  const { results, fits } = await page.evaluate(searchWith, [1, 2]);
  expect(results[1]).toBe(results[0]);
  expect(fits).toBe(1);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a page that forbids workers gets the same result from its own thread", async ({ page }) => {
  const headers = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'" };
  await visit(page, { html: "", headers });
  const { results, fits } = await page.evaluate(searchWith, [1, 2]);
  expect(results[1]).toBe(results[0]);
  // One for each γ on each fold, which goes on to the next C, and the best on all the rows.
  expect(fits).toBe(2 * 5 + 1);
});
