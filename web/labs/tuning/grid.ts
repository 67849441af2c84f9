import { max, min } from "d3-array";
import type { Interaction } from "../../plots/canvas.js";
import { chart, type Layer } from "../../plots/chart.js";
import { heat } from "../../plots/heat.js";
import { formatCount, formatNumber, formatPercent } from "../../ui/format.js";
import type { PanelView } from "../base/lab.js";
import { bestOf, type Cell, type Search } from "./search.js";

const ARROWS: Record<string, readonly number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const scoreText = (score: number | null | undefined, regression: boolean): string =>
  regression ? `R² ${formatNumber(score)}` : formatPercent(score, 1);

export function gridPanel(
  search: Search,
  chosen: Cell | undefined,
  regression: boolean,
  choose: (cell: Cell) => void,
): PanelView {
  const { gammas, cells, rows } = search;
  const Cs = search.Cs.toReversed();
  const placeOf = ({ C, gamma }: Cell) => ({ column: gammas.indexOf(gamma), row: Cs.indexOf(C) });
  const scored = cells.filter((cell): cell is Cell & { score: number } => typeof cell.score === "number");
  const [worst = 0, top = 1] = [min, max].map((pick) => pick(scored, ({ score }) => Math.max(0, score)));
  const tiles = scored.map((cell) => ({
    ...placeOf(cell),
    value: cell.score,
    // The differences that matter are those near the top.
    strength: 0.04 + 0.9 * (Math.max(0, cell.score - worst) / (top - worst || 1)) ** 4,
    label: regression ? (cell.score < 0 ? "< 0" : cell.score.toFixed(2)) : String(Math.round(100 * cell.score)),
  }));
  const outline: Layer | undefined = chosen && {
    draw({ context, color, x, y }) {
      const { column, row } = placeOf(chosen);
      Object.assign(context, { strokeStyle: color("warning"), lineWidth: 3 });
      context.strokeRect(x(column - 0.5) + 1, y(row - 0.5) + 1, x(1) - x(0) - 2, y(1) - y(0) - 2);
    },
  };
  const chooseAt = (column: number, row: number) => {
    if (column in gammas && row in Cs) choose({ C: Cs[row], gamma: gammas[column] });
  };
  const interaction: Interaction = {
    instructions: "The arrow keys choose the cell whose model is shown.",
    pointer: ({ phase, at }) => phase === "down" && chooseAt(Math.round(at[0]) + 0, Math.round(at[1]) + 0),
    key({ key }) {
      const { column, row } = placeOf(chosen ?? cells[0]);
      if (key in ARROWS) chooseAt(column + ARROWS[key][0], row + ARROWS[key][1]);
      return key in ARROWS;
    },
  };
  const best = bestOf(search);
  const leader = best
    ? `Best: ${scoreText(best.score, regression)} at C = ${formatNumber(best.C)}, γ = ${formatNumber(best.gamma)}.`
    : "";
  const done = cells.filter(({ score }) => score !== undefined).length;
  const short = search.warnings?.some(({ code }) => code !== "rare-class")
    ? " Some extreme cells stopped short of the optimum."
    : "";
  return {
    heading: regression ? "Cross-validated R²" : "Cross-validated accuracy, in %",
    plot: chart({
      x: { label: "γ", categories: gammas.map((gamma) => formatNumber(gamma)) },
      y: { label: "C", categories: Cs.map((C) => formatNumber(C)) },
      height: 262,
      layers: [heat(tiles, "score"), outline],
      table: () => scored.map(({ C, gamma, score }) => ({ C, γ: gamma, score })),
    }),
    interaction,
    summary: `${done} of ${cells.length} cells, on ${formatCount(rows, "row")}. ${leader} Choose a cell to open its model.${short}`,
  };
}
