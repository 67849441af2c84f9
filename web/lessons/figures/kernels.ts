import { range } from "d3-array";
import { kernelValues, SVC } from "hingelab";
import { moons } from "../../datasets/generators.js";
import type { LabDefinition } from "../../labs/base/definition.js";
import { coef0Field, degreeField, gammaField } from "../../labs/base/fields.js";
import type { Values } from "../../labs/base/lab.js";
import { levelCurves, predictedRegions } from "../../labs/charts/regions.js";
import { chart } from "../../plots/chart.js";
import { facets } from "../../plots/facets.js";
import { line, rule } from "../../plots/lines.js";
import { scatter } from "../../plots/scatter.js";
import { formatNumber } from "../../ui/format.js";
import type { JobContext } from "../../ui/latest-job.js";
import { defineFigure, samplesChart } from "./figure.js";

const PLACES = range(121).map((step) => step / 20 - 2);
const ONE = PLACES.indexOf(1);
const TWO = PLACES.indexOf(2);

export const kernelsFigure = {
  id: "kernels",
  title: "Polynomial or RBF",
  schema: { gamma: gammaField({ min: 0.1, max: 10 }), degree: degreeField(), coef0: coef0Field({ min: 0 }) },
  panels: {
    influence: { title: "The say of a point at z = 1", width: 300 },
    size: { title: "The polynomial's size", width: 300 },
    boundaries: { title: "Boundaries, seen from afar", width: 620 },
  },
} satisfies LabDefinition;

export async function compareKernels(
  settings: Values<typeof kernelsFigure>,
  { signal }: Partial<JobContext<never>> = {},
) {
  const along = async (kernel: "poly" | "rbf", degree = settings.degree) =>
    (
      await kernelValues(
        [[1]],
        PLACES.map((x) => [x]),
        { ...settings, kernel, degree },
      )
    )[0];
  const data = moons({ rows: 60 });
  const fit = (kernel: "poly" | "rbf") =>
    SVC.fit(data.X, data.y, { ...settings, kernel, C: 10, maxIterations: 20_000, signal });
  const poly = await along("poly");
  return {
    data,
    degree: settings.degree,
    curves: { poly, rbf: await along("rbf") },
    ratio: poly[ONE] / poly[TWO],
    byDegree: await Promise.all(range(1, 11).map((degree) => along("poly", degree))),
    models: { poly: await fit("poly"), rbf: await fit("rbf") },
  };
}

const KERNELS = [
  { kernel: "poly", name: "Polynomial", tone: "l2" },
  { kernel: "rbf", name: "RBF", tone: "l1" },
] as const;

defineFigure(kernelsFigure, {
  compute: compareKernels,
  views: {
    influence: ({ curves, ratio }) => ({
      plot: chart({
        x: { label: "x", domain: [-2, 4] },
        y: { label: "K(x, z) / K(z, z)", domain: [-0.5, 5] },
        height: 164,
        layers: [
          rule("x", 1, { dash: "dotted", label: "z" }),
          ...KERNELS.map(({ kernel, name, tone }) =>
            line(
              PLACES.map((x, i) => [x, curves[kernel][i] / curves[kernel][ONE]]),
              { name, tone, width: 2 },
            ),
          ),
        ],
      }),
      summary: `The polynomial is ${formatNumber(curves.poly[ONE])} at x·z = 1 and ${formatNumber(curves.poly[TWO])} at x·z = 2: a ratio of ${formatNumber(ratio, 2)}.`,
    }),
    size({ byDegree, degree }) {
      const products = [2, 1, -0.5].map((product, index) => ({
        name: `x·z = ${formatNumber(product)}`,
        tone: (["penalty", "ink", "data-loss"] as const)[index],
        points: byDegree.map((values, step) => [step + 1, Math.abs(values[PLACES.indexOf(product)])] as const),
      }));
      return {
        plot: chart({
          x: { label: "degree", domain: [1, 10] },
          y: { label: "|K|", log: true, domain: [1e-4, 1e8] },
          height: 164,
          layers: products.flatMap(({ name, tone, points }) => [
            line(points, { name, tone }),
            scatter([{ at: points[degree - 1] }], { tone }),
          ]),
        }),
        summary: "It explodes with the degree where |γ x·z + c| is over 1, and vanishes where that is under 1.",
      };
    },
    boundaries: ({ data, models }) => ({
      plot: facets(
        KERNELS.map(({ kernel, name, tone }) =>
          samplesChart(data, {
            title: { text: name, tone },
            padding: 0.55,
            height: 196,
            dots: { radius: 2.5 },
            layers: [predictedRegions(models[kernel]), levelCurves(models[kernel], [0], {})],
          }),
        ),
        { by: "kernel", minWidth: 220 },
      ),
      summary: "Far from the data a polynomial goes on making claims, while RBF fades to its intercept.",
    }),
  },
});
