// A program for version 0.1.0, which must go on compiling as it is. It is never run.
import {
  type CrossValidation,
  crossValidate,
  type Estimator,
  type GridSearch,
  type GridSearchOptions,
  gridSearch,
  type KernelName,
  kernelValues,
  type Label,
  LinearClassifier,
  type LinearOptions,
  type LinearParameters,
  type Loss,
  loadModel,
  type Machine,
  type Model,
  readCsv,
  readLibsvmModel,
  regularizationPath,
  type SavedModel,
  type Scaling,
  SVC,
  SVR,
  type SvcOptions,
  type SvmParameters,
  type SvmSession,
  trainTestSplit,
  writeLibsvmModel,
} from "hingelab";

const LOSSES: Record<Loss, string> = { "weston-watkins": "Weston–Watkins", "one-vs-rest": "One against the rest" };

const bounded = ({ atBound }: Machine<Label | null>): number => atBound.filter(Boolean).length;
const kernelOf = ({ kernel, C, tolerance }: SvmParameters): [KernelName, number] => [kernel, C * tolerance];
const lossOf = ({ loss, scaling }: LinearParameters): [string, Scaling] => [LOSSES[loss], scaling];

function describe(model: Model): unknown {
  if (model instanceof LinearClassifier) return lossOf(model.options);
  if (model instanceof SVC) return [kernelOf(model.options), model.machines.map(bounded)];
  return model.options.epsilon.toFixed(2);
}

export async function fits(X: number[][], y: string[], options: SvcOptions, linear: LinearOptions) {
  const model: SVC<string> = await SVC.fit(X, y, options);
  const session: SvmSession<SVC<string>> = await SVC.start(X, y, { kernel: "poly", from: model });
  const models = [
    await SVC.fit(X, y, model.options),
    await SVC.fit<string>(X, y),
    await SVR.fit(X, [1], { epsilon: 0.5, gamma: "scale" }),
    await LinearClassifier.fit(X, y, linear),
    await LinearClassifier.fit(X, y, { loss: "one-vs-rest" }),
    await LinearClassifier.fromWeights({ classes: y, weights: X }),
    await LinearClassifier.fromWeights(JSON.parse(y[0])),
    (await regularizationPath(X, y))[0].model,
    session.model(),
  ];
  await SVC[y.length > 9 ? "fit" : "start"](X, y, options);
  describe(await (y.length > 9 ? SVR : SVC).fit(X, [1]));
  describe(await (y.length > 9 ? LinearClassifier : SVC).fit(X, y));
  await kernelValues(X, X, { kernel: model.options.kernel });
  return models.map(describe);
}

export async function files(text: string, saved: SavedModel) {
  const loaded: (LinearClassifier | SVC | SVR)[] = [await loadModel(text), await loadModel(saved)];
  const opened = await loadModel(JSON.parse(text));
  const imported: SVC<number> | SVR = await readLibsvmModel(text);
  return [[...loaded, opened, imported].map(describe), writeLibsvmModel(await readLibsvmModel(text))];
}

export const describeAny = (value: unknown) => value instanceof SVC && describe(value);

export async function choices(text: string, settings: GridSearchOptions<SvcOptions>) {
  const { X, y } = readCsv(text);
  const { train } = trainTestSplit(X, y, { seed: 1 });
  const own: Estimator<Label, SvcOptions, SVC> = { fit: (X, y, options) => SVC.fit(X, y, options) };
  const judged: CrossValidation = await crossValidate(own, train.X, train.y, { options: { C: 2 } });
  const search: GridSearch<SvcOptions, SVC> = await gridSearch(SVC, X, y, settings);
  const { best, model } = await gridSearch(SVR, X, [1], { grid: { epsilon: [0.1] } });
  const models = [search.model, model, await SVR.fit(X, [1], best.options)];
  return [judged, models.map(describe), own.fit(X, new Int32Array(2)).then(describe)];
}
