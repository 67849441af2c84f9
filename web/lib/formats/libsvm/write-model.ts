import { HingelabError } from "../../errors.js";
import { LinearClassifier } from "../../linear/classifier.js";
import type { AnyModel, AnySvm } from "../../load-model.js";
import { takeRows } from "../../selection/take-rows.js";
import { SVC } from "../../svm/svc.js";
import { Svm } from "../../svm/svm.js";
import type { Label, Unusual } from "../../types.js";
import { KERNELS } from "./model-header.js";
import { duelsOf, type Expansion, expansionOf, layOutOne, layOutPairs, scoresOf } from "./model-layout.js";
import { writeRanges } from "./range.js";
import { refuseLabel, writeRows } from "./write-data.js";

export interface LibsvmFiles {
  /** For `svm-predict`. */
  readonly model: string;
  /** For `svm-scale -r`, through which the data must go first. `null` for a model without scaling. */
  readonly range: string | null;
}

const FORMS = {
  LinearClassifier: ["c_svc"],
  SVC: ["c_svc", "nu_svc"],
  SVR: ["epsilon_svr", "nu_svr"],
  OneClassSVM: ["one_class", "one_class"],
};

function refuseModel(what: string, advice: string): never {
  throw new HingelabError("unsupported", `A LIBSVM model file cannot hold ${what}. ${advice}, or save it as JSON.`);
}

const isOneVsRest = (model: AnyModel): model is SVC<Label, Unusual> =>
  model instanceof SVC && model.classes.length > 2 && model.options.multiclass === "one-vs-rest";

const refuseOneVsRest = (): never => refuseModel("one-vs-rest machines", 'Train with multiclass "one-vs-one"');

/** The text of a model file for `svm-predict`, whose data has indices from 1. It holds the model as it is. */
export function writeLibsvmModel(model: AnySvm): string {
  if (!(model instanceof Svm)) {
    refuseModel("anything but a kernel machine", 'Train an SVC with kernel "linear", call writeLibsvmFiles');
  }
  if (model.scaler) refuseModel("scaling", "Scale the data first, call writeLibsvmFiles for a range file too");
  if (isOneVsRest(model)) refuseOneVsRest();
  return writeLibsvmFiles(model).model;
}

/** What LIBSVM needs to predict the same: also for a model with scaling, or with a score for each class. */
export function writeLibsvmFiles(model: AnyModel): LibsvmFiles {
  if (!(model instanceof Svm || model instanceof LinearClassifier)) refuseModel("anything but a model", "Await fit");
  const { contents } = model;
  const options = contents.type === "LinearClassifier" ? undefined : contents.state.options;
  const [kernel, ...parameters] = KERNELS[options?.kernel ?? "linear"];
  const odd = contents.classes.find((label) => typeof label !== "number" || label !== (label | 0));
  if (odd !== undefined) refuseLabel(odd, "a whole number");

  const expansion = toExpansion(model);
  const paired = contents.type === "SVC" || contents.type === "LinearClassifier";
  const { lines, entries } = paired ? layOutPairs(expansion, contents.classes) : layOutOne(expansion, contents);
  const header = [
    `svm_type ${FORMS[contents.type][options?.nu ? 1 : 0]}`,
    `kernel_type ${kernel}`,
    ...parameters.map((name) => `${name} ${options?.[name]}`),
    `nr_class ${paired ? contents.classes.length : 2}`,
    `total_sv ${entries.length}`,
    ...lines,
    "SV\n",
  ];
  const order = entries.map(({ vector }) => vector);
  const openings = entries.map(({ coefficients }) => coefficients.join(" "));
  const body =
    kernel === "precomputed" && model instanceof Svm
      ? order.map((vector, k) => `${openings[k]} 0:${model.contents.state.supportIndices[vector] + 1}\n`).join("")
      : writeRows(takeRows(expansion.vectors, order), openings, 1);
  return { model: header.join("\n") + body, range: contents.state.scaler && writeRanges(contents.state.scaler) };
}

function toExpansion(model: AnyModel): Expansion {
  if (model instanceof LinearClassifier)
    return duelsOf(scoresOf(model.contents.state), model.options.loss === "softmax");
  const expansion = expansionOf(model);
  if (!isOneVsRest(model)) return expansion;
  // Pairs would couple to other probabilities, and a precomputed kernel's row may be named only once.
  if (model.coreMachines.slopes?.length || model.options.kernel === "precomputed") refuseOneVsRest();
  return duelsOf(expansion, false);
}
