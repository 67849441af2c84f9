// Reading the margin lab from the screen.
import { drop } from "./files.js";
import { readNumber } from "./monkey.js";
import { panel, press } from "./page.js";

const numberIn = (text) => (text === "∞" ? Infinity : readNumber(text));

/** The printed inequality: the primal, the two numbers that make it if they are shown, and the dual. */
export function parseEquation(printed) {
  const text = printed.replace(/[\s\u200b-\u200f\u2061-\u2064]/g, "");
  const [left, right] = text.split("≥").map((side) => side.split("="));
  const working = left.length === 3 ? left[1] : "";
  // The last digit of a quotient is the power on its denominator.
  const terms = working.includes("/") ? working.slice(0, -1).split("/") : working.split("+").filter(Boolean);
  return {
    primal: numberIn(left.at(-1)),
    terms: terms.map(numberIn),
    hard: working.includes("/"),
    dual: numberIn(right[1]),
  };
}

export const equationOf = async (page) =>
  parseEquation(await panel(page, "duality").locator(".objective").textContent());

export async function loadCsv(page, text) {
  await drop(page, "private.csv", text);
  await press(page, "Use this data");
}
