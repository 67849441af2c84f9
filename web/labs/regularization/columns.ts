import type { Chart } from "../../plots/chart.js";
import { facets } from "../../plots/facets.js";
import type { Plot } from "../../plots/plot.js";

const OPTIONS = { by: "trainer", minWidth: 125, gutter: 54 };
/** Of a chart once the columns wrap, so that on a phone they are all in view under the controls. */
const WRAPPED_HEIGHT = 138;

/** A column for each trainer. Every such panel has the same widths, so that they line up. */
export function trainerColumns(charts: (height: number) => Chart[], height: number): Plot {
  const row = facets(charts(height), OPTIONS);
  const suited = (width: number) => (row.height(width) > height ? facets(charts(WRAPPED_HEIGHT), OPTIONS) : row);
  return {
    ...row,
    height: (width) => suited(width).height(width),
    draw: (surface, box) => suited(box.width).draw(surface, box),
  };
}
