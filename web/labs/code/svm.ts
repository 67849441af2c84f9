import { max } from "d3-array";
import { SVC, type SVR } from "hingelab";
import type { Samples } from "../../datasets/dataset.js";
import type { CodeSample } from "../../ui/code-dialog.js";
import { javaScript, keywords, literal, noPython, python, withScaler } from "./programs.js";

type Svm = SVC | SVR;

/** scikit-learn has no limit of its own, so after a fit that did not converge it gets this many times the steps. */
const PATIENCE = 10;

const nameOf = (model: Svm) => (model instanceof SVC ? "SVC" : "SVR");
const multiclassOf = (model: Svm) =>
  model instanceof SVC && model.classes.length > 2 ? model.options.multiclass : undefined;

/** Those options that matter to this model, and that both libraries name alike. */
function problemOf(model: Svm) {
  const { kernel, C, gamma, degree, coef0 } = model.options;
  return {
    kernel,
    C,
    gamma: kernel === "linear" ? undefined : gamma,
    degree: kernel === "poly" ? degree : undefined,
    coef0: kernel === "poly" || kernel === "sigmoid" ? coef0 : undefined,
    epsilon: model instanceof SVC ? undefined : model.options.epsilon,
  };
}

function hingelab(model: Svm, samples: Samples, maxIterations: number | undefined): CodeSample {
  const { tolerance, scaling } = model.options;
  const { status, iterations } = model.summary;
  const name = nameOf(model);
  const limit = status === "converged" ? undefined : maxIterations;
  const options = literal({
    ...problemOf(model),
    multiclass: multiclassOf(model),
    tolerance,
    scaling,
    maxIterations: limit,
  });
  const lines =
    status === "running"
      ? [
          `const session = await ${name}.start(X, y, ${options});`,
          `session.step(${iterations});`,
          "const model = session.model();",
        ]
      : [`const model = await ${name}.fit(X, y, ${options});`];
  return javaScript(name, samples, ...lines, "console.log(model.summary);");
}

/** Any C above the largest α is never reached, and so gives the hard margin itself. */
function finiteC({ machines }: Svm): number {
  const largest = max(machines.map(({ coefficients }) => max(coefficients, Math.abs) ?? 0)) || 1;
  return 10 ** Math.ceil(Math.log10(largest) + 1);
}

function scikitLearn(model: Svm, samples: Samples): CodeSample {
  const { C, tolerance, scaling } = model.options;
  const { status, iterations, gap } = model.summary;
  const converged = status === "converged";
  if (C === Infinity && !converged) {
    return noPython(
      "scikit-learn has no hard margin, and the page has found none to stand a C in for. Choose a finite C.",
    );
  }
  const [name, multiclass] = [nameOf(model), multiclassOf(model)];
  const options = keywords({
    ...problemOf(model),
    C: C === Infinity ? finiteC(model) : C,
    tol: tolerance,
    max_iter: converged ? undefined : PATIENCE * Math.max(iterations, 10_000),
    break_ties: multiclass === "one-vs-one" || undefined,
  });
  const notes = [
    C === Infinity && "No multiplier reaches this C, so it gives the hard margin.",
    multiclass === "one-vs-one" &&
      "break_ties gives a tied vote to the larger sum of decision values, as the page does.",
    !converged &&
      "The page's fit has not reached the optimum. scikit-learn takes other steps, so its model will differ.",
    converged && gap === null && "This kernel is indefinite, so scikit-learn may end at another local optimum.",
  ].filter((note) => note !== false);
  const svm = { imports: [`from sklearn.svm import ${name}`], expression: `${name}(${options})`, notes };
  const estimator =
    multiclass === "one-vs-rest"
      ? {
          imports: ["from sklearn.multiclass import OneVsRestClassifier", ...svm.imports],
          expression: `OneVsRestClassifier(${svm.expression})`,
          notes,
        }
      : svm;
  return python(withScaler(estimator, scaling ?? "none", samples), samples);
}

/**
 * Programs that train this model again, as far as it came.
 * @param maxIterations The limit that it was trained under, which a model does not keep.
 */
export function svmCode(model: Svm, samples: Samples, maxIterations?: number): CodeSample[] {
  return [hingelab(model, samples, maxIterations), scikitLearn(model, samples)];
}
