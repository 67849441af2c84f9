import { SVC, type SVR } from "hingelab";
import type { Samples } from "../../datasets/dataset.js";
import type { CodeSample } from "../../ui/code-dialog.js";
import { javaScript, keywords, literal, python, withScaler } from "./programs.js";

/** scikit-learn takes no infinite C. */
const NEARLY_HARD = 1e10;

/** Programs that train this model again. */
export function svmCode(model: SVC | SVR, samples: Samples): CodeSample[] {
  const { kernel, C, tolerance, scaling, ...rest } = model.options;
  const name = model instanceof SVC ? "SVC" : "SVR";
  const shared = {
    kernel,
    C,
    gamma: kernel === "linear" ? undefined : rest.gamma,
    degree: kernel === "poly" ? rest.degree : undefined,
    coef0: kernel === "poly" || kernel === "sigmoid" ? rest.coef0 : undefined,
    epsilon: model instanceof SVC ? undefined : model.options.epsilon,
  };
  const multiclass = model instanceof SVC && model.classes.length > 2 ? model.options.multiclass : undefined;
  const options = literal({ ...shared, multiclass, tolerance, scaling });

  const imports = [`from sklearn.svm import ${name}`];
  let expression = `${name}(${keywords({ ...shared, C: Math.min(C, NEARLY_HARD), tol: tolerance })})`;
  if (multiclass === "one-vs-rest") {
    imports.unshift("from sklearn.multiclass import OneVsRestClassifier");
    expression = `OneVsRestClassifier(${expression})`;
  }
  const note = C === Infinity ? "A very large C stands in for the hard margin." : undefined;
  return [
    javaScript(name, samples, `const model = await ${name}.fit(X, y, ${options});`, "console.log(model.summary);"),
    python(withScaler({ imports, expression }, scaling, samples), samples, note),
  ];
}
