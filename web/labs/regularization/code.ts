import type { CodeSample } from "../../ui/code-dialog.js";
import { javaScript, keywords, literal, python, withScaler } from "../code/programs.js";
import { regularizerOf } from "./definition.js";
import { optionsOf, type Run, type Trainer } from "./run.js";

/** Programs that train one of a run's models again, as far as it has come. */
export function trainerCode({ split, stages, done }: Run, { name, model }: Trainer): CodeSample[] {
  const [first, ...later] = stages;
  const options = optionsOf(name, split, first.settings);
  const lines =
    done && later.length === 0
      ? [`const model = await LinearClassifier.fit(X, y, ${literal(options)});`]
      : [
          `const session = await LinearClassifier.start(X, y, ${literal(options)});`,
          ...later.flatMap(({ iteration, settings }, before) => [
            `session.step(${iteration - stages[before].iteration});`,
            `session.update(${literal({ rateFactor: settings.rate, regularizer: regularizerOf(name, settings) })});`,
          ]),
          `session.step(${model.summary.iterations - stages[stages.length - 1].iteration});`,
          "const model = session.model();",
        ];
  const samples = [javaScript("LinearClassifier", split.train, ...lines, "console.log(model.summary);")];

  const { loss, delta, regularizer, scaling } = model.options;
  if (loss !== "one-vs-rest" || delta !== 1 || regularizer.type === "max-norm") return samples;
  const penalty =
    regularizer.type === "none"
      ? "penalty=None"
      : regularizer.type === "elastic-net"
        ? keywords({
            penalty: "elasticnet",
            alpha: regularizer.l1 + regularizer.l2,
            l1_ratio: regularizer.l1 / (regularizer.l1 + regularizer.l2),
          })
        : keywords({ penalty: regularizer.type, alpha: regularizer.lambda });
  const estimator = {
    imports: ["from sklearn.linear_model import SGDClassifier"],
    expression: `SGDClassifier(loss="hinge", ${penalty})`,
  };
  return [
    ...samples,
    python(withScaler(estimator, scaling, split.train), split.train, "The same objective, with other steps."),
  ];
}
