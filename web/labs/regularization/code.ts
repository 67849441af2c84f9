import { pairs } from "d3-array";
import type { CodeSample } from "../../ui/code-dialog.js";
import { javaScript, keywords, literal, python, withScaler } from "../code/programs.js";
import { optionsOf, updateOf } from "./problem.js";
import type { RunState, Trainer } from "./run.js";

/** Programs that train one of a run's models again, as far as it has come. */
export function trainerCode({ split, stages, done }: RunState, { name, model }: Trainer): CodeSample[] {
  const options = literal(optionsOf(name, split, stages[0].settings));
  const updates = pairs(stages).flatMap(([before, { iteration, settings }]) => {
    const update = updateOf(name, before.settings, settings);
    return update ? [{ iteration, update }] : [];
  });
  const stepTo = (iteration: number, before: number) => {
    const steps = iteration - (updates[before]?.iteration ?? 0);
    return steps > 0 ? [`session.step(${steps});`] : [];
  };
  const lines =
    done && updates.length === 0
      ? [`const model = await LinearClassifier.fit(X, y, ${options});`]
      : [
          `const session = await LinearClassifier.start(X, y, ${options});`,
          ...updates.flatMap(({ iteration, update }, at) => [
            ...stepTo(iteration, at - 1),
            `session.update(${literal(update)});`,
          ]),
          ...stepTo(model.summary.iterations, updates.length - 1),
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
