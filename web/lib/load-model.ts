import type { Contents } from "./contents.js";
import { type Core, loadCore } from "./core/load.js";
import { LinearClassifier } from "./linear/classifier.js";
import { boolean, readOptions } from "./options.js";
import { refuseModel } from "./saved/fields.js";
import type { SavedSource, SavedText } from "./saved/format.js";
import { openSaved, parseSaved } from "./saved/read.js";
import { OneClassSVM } from "./svm/one-class.js";
import { SVC } from "./svm/svc.js";
import { SVR } from "./svm/svr.js";

export type Model = LinearClassifier | SVC | SVR | OneClassSVM;

export interface SaveOptions {
  /** Keeps only what prediction needs. The predictions stay the same, bit for bit. Default: false. */
  readonly compact?: boolean;
}

/** Text for `loadModel`, here or in "hingelab/predict". */
export function saveModel<M extends Model>(model: M, options?: SaveOptions): SavedText<M> {
  const { compact = false } = readOptions(options, { compact: boolean });
  if (typeof model?.saved !== "function")
    refuseModel("saveModel takes a model that fit or loadModel gave. Await them.");
  return JSON.stringify(model.saved(compact));
}

/**
 * Opens what `saveModel` or `toJSON` gave: as text, as bytes or parsed. Their results carry the model's type. For a
 * file, name the type that you expect, as in `loadModel<SVC<string>>(text)`, or narrow it with `instanceof`.
 */
export async function loadModel<M extends Model = Model>(source: SavedSource<M>): Promise<NoInfer<M>> {
  const saved = parseSaved(source);
  const core = await loadCore();
  return openSaved(saved, (contents) => toModel(core, contents)) as M;
}

function toModel(core: Core, contents: Contents): Model {
  if (contents.type === "LinearClassifier") return new LinearClassifier(core, contents);
  if (contents.type === "SVC") return new SVC(core, contents);
  return contents.type === "SVR" ? new SVR(core, contents) : new OneClassSVM(core, contents);
}
