// The main job in a second engine, through WebDriver BiDi.
import { firefox, test } from "@playwright/test";
import { firefoxPath } from "../../scripts/browsers.mjs";
import { captionOf, expect, tableOf } from "../page.js";

test("Firefox trains on the digits, and solves the margin lab", async ({ baseURL }) => {
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: firefoxPath() });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(baseURL);
    await expect(captionOf(page, "loss")).toContainText("Finished");
    expect((await tableOf(page, "accuracy")).at(-1).test).toBeGreaterThan(0.95);
    await page.getByRole("link", { name: "Margin" }).click();
    await expect(captionOf(page, "plane")).toContainText("60 points, 13 support vectors");
    expect([await page.evaluate(() => navigator.userAgent), errors]).toEqual([expect.stringContaining("Firefox"), []]);
  } finally {
    await browser.close();
  }
});
