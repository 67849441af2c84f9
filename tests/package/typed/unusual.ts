// The calls whose models have unusual values say so in their types. This is compiled, and never run.
import {
  type AnyModel,
  gridSearch,
  LinearClassifier,
  loadModel,
  OneClassSVM,
  readLibsvmModel,
  SVC,
  SVR,
  saveModel,
} from "hingelab";

export async function unusual(X: number[][], y: string[], text: string) {
  const withNu = await SVC.fit(X, y, { nu: 0.5 });
  const anything = await loadModel<AnyModel>(text);
  const given = { classes: y, weights: X, scaler: { shift: [0], factor: [1] } };
  // @ts-expect-error: ν takes the place of C.
  withNu.options.C.toFixed();
  // @ts-expect-error: it does so again, after saving and a second fit.
  (await SVC.fit(X, y, (await loadModel(saveModel(withNu))).options)).options.C.toFixed();
  // @ts-expect-error: here it takes the place of ε.
  (await SVR.start(X, [1], { nu: 0.5 })).model().options.epsilon.toFixed();
  // @ts-expect-error: one class has no C.
  (await OneClassSVM.fit(X)).options.C.toFixed();
  // @ts-expect-error: the file has no bounds.
  (await readLibsvmModel(text)).machines[0].atBound.length;
  // @ts-expect-error: a given scaler is of no known kind.
  (await LinearClassifier.fromWeights(given)).options.scaling.length;
  // @ts-expect-error: there is no such option.
  await SVC.fit(X, y, { nu: 0.5, gama: 1 });
  return [
    anything instanceof OneClassSVM && anything.conditions(X),
    (await SVC.fit(X, y, { kernel: "precomputed" })).options.kernel === "precomputed",
    (await LinearClassifier.fit(X, y, { loss: "softmax" })).options.loss === "softmax",
    (await gridSearch(SVC, X, y, { grid: { nu: [0.5] }, options: { kernel: "precomputed" } })).model.classes[0].length,
  ];
}
