// From a table to a saved model: node train.js penguins.csv
import { readFileSync, writeFileSync } from "node:fs";
import { balancedAccuracy, f1, gridSearch, readCsv, SVC, saveModel, trainTestSplit } from "hingelab";

const { X, y, schema } = readCsv(readFileSync(process.argv[2]), {
  target: "species",
  targetType: "text",
  gaps: "fill",
});
const { train, test } = trainTestSplit(X, y, { testShare: 0.25, seed: 1 });

const { model, best } = await gridSearch(SVC, train.X, train.y, {
  grid: { C: [0.1, 1, 10, 100], gamma: [0.01, 0.1, 1] },
  options: { schema, scaling: "standard", classWeight: "balanced" },
  scoring: "f1",
});

const predicted: string[] = model.predict(test.X);
console.log(`C = ${best.options.C}, gamma = ${best.options.gamma}`);
console.log(`Held-out F1: ${f1(test.y, predicted, { average: "macro" }).toFixed(3)}`);
console.log(`Held-out balanced accuracy: ${balancedAccuracy(test.y, predicted).toFixed(3)}`);

writeFileSync("model.json", saveModel(model, { compact: true }));
