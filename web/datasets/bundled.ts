// Real data, written by scripts/datasets.mjs and credited in bundled/README.md.
import breastCancerFile from "./bundled/breast-cancer.csv?raw";
import digitsFile from "./bundled/digits.csv?raw";
import irisFile from "./bundled/iris.csv?raw";
import penguinsFile from "./bundled/penguins.csv?raw";
import wineFile from "./bundled/wine.csv?raw";
import type { Dataset } from "./dataset.js";

/** Parses the file on first use. */
function bundled(file: string, about: Pick<Dataset, "name" | "credit"> & Partial<Dataset>, unit = 1): () => Dataset {
  let dataset: Dataset | undefined;
  const parse = (): Dataset => {
    const [header, ...rows] = file
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(","));
    const X = rows.map((row) => row.slice(0, -1).map((cell) => Number(cell) / unit));
    const y = rows.map((row) => row[row.length - 1]);
    return { task: "classification", scaling: "standard", features: header.slice(0, -1), X, y, ...about };
  };
  return () => (dataset ??= parse());
}

const DARKEST_PIXEL = 16;

export const digits = bundled(
  digitsFile,
  {
    name: "Handwritten digits",
    credit: "Alpaydin and Kaynak, UCI Machine Learning Repository",
    scaling: "none",
    image: { width: 8, height: 8 },
    testShare: 797 / 1797,
  },
  DARKEST_PIXEL,
);
export const iris = bundled(irisFile, { name: "Iris", credit: "Anderson and Fisher" });
export const wine = bundled(wineFile, { name: "Wine", credit: "Forina and others, UCI Machine Learning Repository" });
export const breastCancer = bundled(breastCancerFile, {
  name: "Breast cancer",
  credit: "Wolberg, Street and Mangasarian, UCI Machine Learning Repository",
});
export const penguins = bundled(penguinsFile, {
  name: "Penguins",
  credit: "Gorman and Palmer Station LTER; Horst, Hill and Gorman",
});
