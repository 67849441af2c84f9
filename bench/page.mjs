// The measurements that are made in Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { quantile } from "d3-array";
import { chromiumPath, installChromium } from "../scripts/browsers.mjs";
import { root } from "../scripts/shell.mjs";
import { clusters, denseRow } from "./data.mjs";

/** Runs in the page from its start, and notes the time of each frame from the lab's first result to its last. */
function watchFrames() {
  /** @type {number[]} */
  const frames = [];
  Object.assign(window, { curveFrames: frames });
  let status = "";
  document.addEventListener("hinge-shown", (event) => {
    status = /** @type {CustomEvent} */ (event).detail?.status ?? "";
  });
  const frame = () => {
    if (status) frames.push(performance.now());
    if (status === "finished") Object.assign(window, { runEnded: true });
    else requestAnimationFrame(frame);
  };
  frame();
}

/** @param {{ source: string, X: number[][], y: number[] }} given */
async function timeRefits({ source, X, y }) {
  /** @type {typeof import("hingelab")} */
  const { SVC } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const map = Array.from({ length: 100 * 100 }, (_, at) => [(at % 100) / 10 - 5, Math.floor(at / 100) / 10 - 5]);
  let model = await SVC.fit(X, y, { C: 10 });
  const times = [];
  for (let move = 0; move < 200; move++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    X[0] = [3 * Math.cos(move / 20), 3 * Math.sin(move / 20)];
    model = await SVC.fit(X, y, { C: 10, from: model });
    model.decisionFunction(map);
    times.push(performance.now() - start);
  }
  return times;
}

export async function measurePage() {
  installChromium();
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(watchFrames);
  await page.goto(String(pathToFileURL(join(root, "site/index.html"))));
  await page.waitForFunction("window.runEnded", undefined, { polling: 500, timeout: 120_000 });
  /** @type {number[]} */
  const frames = await page.evaluate("curveFrames");
  const due = ((frames[frames.length - 1] - frames[0]) * 60) / 1000;

  await page.goto("about:blank");
  const { X, y } = clusters(300, 2);
  const source = readFileSync(join(root, "dist/index.js"), "utf8");
  const refits = await page.evaluate(timeRefits, { source, X: y.map((_, i) => denseRow(X, i)), y });
  await browser.close();
  return { firstCurve: frames[0], dropped: Math.max(0, 1 - (frames.length - 1) / due), refit: quantile(refits, 0.95) };
}
