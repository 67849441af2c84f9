import { toMatrix } from "../../data/matrix.js";
import { HingelabError } from "../../errors.js";
import { takeRows } from "../../selection/take-rows.js";
import { SVC } from "../../svm/svc.js";
import { SVR } from "../../svm/svr.js";
import { KERNELS } from "./model-header.js";
import { refuseLabel, writeRows } from "./write-data.js";

interface Layout {
  readonly lines: readonly string[];
  /** The support vectors in the file's order, each with its coefficients. */
  readonly order: readonly number[];
  readonly coefficients: readonly (readonly number[])[];
}

function refuseModel(what: string, advice: string): never {
  throw new HingelabError("unsupported", `A LIBSVM model file cannot hold ${what}. ${advice}, or save it as JSON.`);
}

/** The text of a model file for `svm-predict`, whose data has indices from 1. */
export function writeLibsvmModel(model: SVC | SVR): string {
  if (!(model instanceof SVC || model instanceof SVR)) {
    refuseModel("anything but an SVC or an SVR", 'Train an SVC with kernel "linear"');
  }
  if (model.scaler) refuseModel("scaling", 'Scale the data first, as svm-scale does, and train with scaling "none"');
  const [kernel, ...parameters] = KERNELS[model.options.kernel];
  const { lines, order, coefficients } = model instanceof SVC ? layOutClassifier(model) : layOutRegression(model);
  const header = [
    `svm_type ${model instanceof SVC ? "c_svc" : "epsilon_svr"}`,
    `kernel_type ${kernel}`,
    ...parameters.map((name) => `${name} ${model.options[name]}`),
    `nr_class ${model instanceof SVC ? model.classes.length : 2}`,
    `total_sv ${order.length}`,
    ...lines,
    "SV\n",
  ];
  const openings = order.map((vector) => coefficients[vector].join(" "));
  return header.join("\n") + writeRows(takeRows(toMatrix(model.supportVectors), order), openings, 1);
}

function layOutRegression({ machines: [{ coefficients, intercept }] }: SVR): Layout {
  const order = [...coefficients.keys()];
  return { lines: [`rho ${-intercept}`], order, coefficients: order.map((vector) => [coefficients[vector]]) };
}

/** LIBSVM's machines are positive for the earlier class, and ours for the later, so every sign turns. */
function layOutClassifier({ classes, options, supportIndices, coreMachines }: SVC): Layout {
  const odd = classes.find((label) => typeof label !== "number" || label !== (label | 0));
  if (odd !== undefined) refuseLabel(odd, "a whole number");
  if (classes.length > 2 && options.multiclass === "one-vs-rest") {
    refuseModel("one-vs-rest machines", 'Train with multiclass "one-vs-one"');
  }
  const vectorOf = new Map(Array.from(supportIndices, (row, vector) => [row, vector]));
  const coefficients = Array.from(supportIndices, () => classes.slice(1).map(() => 0));
  const classOf = new Int32Array(supportIndices.length);
  for (const { positive, negative, ...machine } of coreMachines) {
    machine.coefficients.forEach((coefficient, s) => {
      const vector = vectorOf.get(machine.supportIndices[s]) as number;
      classOf[vector] = coefficient > 0 ? positive : negative;
      coefficients[vector][coefficient > 0 ? negative : positive - 1] = -coefficient;
    });
  }
  const sizes = classes.map(() => 0);
  for (const number of classOf) sizes[number]++;
  const rho = coreMachines.map(({ intercept }) => intercept);
  return {
    lines: [`rho ${rho.join(" ")}`, `label ${classes.join(" ")}`, `nr_sv ${sizes.join(" ")}`],
    order: [...classOf.keys()].sort((a, b) => classOf[a] - classOf[b]),
    coefficients,
  };
}
