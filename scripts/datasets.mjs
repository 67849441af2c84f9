// Rewrites web/datasets/bundled/*.csv from conda-forge's scikit-learn and npm's vega-datasets.
// Each file has a header of feature names, and the label in its last column.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { condaEnvironment } from "./install.mjs";
import { cacheFolder, root, run } from "./shell.mjs";

const target = join(root, "web/datasets/bundled");

const EXPORT = `
import sys
from sklearn import datasets
for name in ["digits", "iris", "wine", "breast-cancer"]:
    data = getattr(datasets, "load_" + name.replace("-", "_"))()
    with open(f"{sys.argv[1]}/{name}.csv", "w") as file:
        print(*(feature.replace("_", " ") for feature in data.feature_names), "class", sep=",", file=file)
        for row, label in zip(data.data, data.target):
            print(*(f"{value:g}" for value in row), str(data.target_names[label]).replace("class_", "cultivar "), sep=",", file=file)
`;
run(join(condaEnvironment("datasets-1", ["scikit-learn=1.9"]), "bin/python"), ["-c", EXPORT, target]);

const vega = join(cacheFolder, "vega-datasets");
mkdirSync(vega, { recursive: true });
run("npm", ["install", "--silent", "--ignore-scripts", "--prefix", vega, "vega-datasets@3.3.1"]);
/** @type {Record<string, string | number | null>[]} */
const penguins = JSON.parse(readFileSync(join(vega, "node_modules/vega-datasets/data/penguins.json"), "utf8"));
const columns = ["Beak Length (mm)", "Beak Depth (mm)", "Flipper Length (mm)", "Body Mass (g)", "Species"];
const measured = penguins.map((bird) => columns.map((name) => bird[name])).filter((row) => !row.includes(null));
const header = columns.map((name) => name.toLowerCase());
writeFileSync(join(target, "penguins.csv"), `${[header, ...measured].join("\n")}\n`);
