import { classNumbers, sortedClasses, toLabels } from "../data/labels.js";
import { refuseData } from "../data/numbers.js";
import { show } from "../errors.js";
import { checkLimit } from "../limits.js";
import type { Label } from "../types.js";

export interface ConfusionMatrix<L extends Label = Label> {
  /** Every label that is in either list, sorted. */
  readonly classes: L[];
  /** `counts[i][j]` rows belong to `classes[i]` and were predicted as `classes[j]`. */
  readonly counts: number[][];
}

/** Counts which classes are taken for which. */
export function confusionMatrix<L extends Label>(actual: ArrayLike<L>, predicted: ArrayLike<L>): ConfusionMatrix<L> {
  const truths = toLabels(actual, "actual");
  const guesses = toLabels(predicted, "predicted");
  if (truths.length !== guesses.length) {
    refuseData(`actual has ${truths.length} entries, but predicted has ${guesses.length}.`);
  }
  if (typeof truths[0] !== typeof guesses[0]) {
    const found = `row 0 is ${show(truths[0])} in one and ${show(guesses[0])} in the other`;
    refuseData(`actual and predicted must hold one type of label, but ${found}.`);
  }
  const classes = sortedClasses(truths.concat(guesses));
  checkLimit("classes", classes.length, "A confusion matrix counts classes; judge a regression by its score.");
  const counts = classes.map(() => classes.map(() => 0));
  const columns = classNumbers(guesses, classes);
  for (const [i, row] of classNumbers(truths, classes).entries()) counts[row][columns[i]]++;
  return { classes, counts };
}
