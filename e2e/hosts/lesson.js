// A teacher's lesson from a file, for the engines that Playwright does not drive.
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";

/** Runs in the page. Presses the button with this label, if there is one, and reads the number that the lesson quotes. */
function pressAndRead(label) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [each, ...(each.shadowRoot ? within(each.shadowRoot) : [])]);
  const all = within(document);
  const button = all.find((each) => each.localName === "button" && each.textContent.trim() === label);
  button?.click();
  const number = document.querySelector("hinge-lesson").shadowRoot?.querySelector("hinge-number");
  return { pressed: Boolean(button), margin: number?.textContent.trim() };
}

export async function expectWrittenLesson(page) {
  await page.goto(pathToFileURL("docs/examples/lesson.html").href);
  const press = (label) => page.evaluate(pressAndRead, label);
  await expect.poll(() => press("Skip")).toMatchObject({ pressed: true });
  for (const margin of ["1", "2", "4"]) {
    await expect.poll(() => press("Halve C")).toMatchObject({ pressed: true });
    await expect.poll(() => press("no button")).toMatchObject({ margin });
  }
}
