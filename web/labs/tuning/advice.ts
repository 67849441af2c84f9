import { formatCount } from "../../ui/format.js";

const MANY_FEATURES = 1000;
const MANY_ROWS = 50_000;

/** Which to try first, from the data's shape alone. */
export function adviceFor(rows: number, features: number): { readonly choice: string; readonly reason: string } {
  const shape = `${formatCount(rows, "row")} and ${formatCount(features, "feature")}`;
  if (features >= MANY_FEATURES || 2 * features >= rows) {
    return {
      choice: "Start with a linear model.",
      reason: `With ${shape}, a flat boundary already has room to fit, and a kernel adds little.`,
    };
  }
  if (rows > MANY_ROWS) {
    return {
      choice: "Start with a linear model.",
      reason: `With ${shape}, a kernel is slow: its cost grows with about the square of the rows.`,
    };
  }
  return {
    choice: "Start with the RBF kernel.",
    reason: `With ${shape}, a curved boundary is cheap to fit, and may be needed.`,
  };
}
