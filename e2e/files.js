// Giving the page a file, as a user does.
import { choose, expect, open, press, settled } from "./page.js";

/** @param target Default: the lab's first panel. */
export async function drop(page, name, content, target = page.locator("hinge-panel").first()) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

export const pick = (page, label, content, name = "mine.csv") =>
  page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

export const status = (page) => page.getByRole("dialog").getByRole("status");

/** Trains the margin lab on a file, and opens the Model dialog. */
export async function trainOn(page, content, { name = "first.csv", encoding } = {}) {
  if (page.url() === "about:blank") await open(page, "lab/margin");
  await drop(page, name, content);
  if (encoding) await choose(page, "Encoding", { label: encoding });
  await press(page, "Use this data");
  await press(page, "Model");
  await expect(page.getByRole("dialog")).toContainText(`trained on ${name}`);
  await settled(page);
}
