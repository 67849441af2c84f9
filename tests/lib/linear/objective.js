// The objectives of docs/linear-maths.md, in plain code.
import { sum } from "../support.js";

export const LOSSES = [
  ...["weston-watkins", "one-vs-rest", "crammer-singer"].flatMap((loss) => [
    { loss, squared: false },
    { loss, squared: true },
  ]),
  { loss: "softmax", squared: false },
];

function sampleLoss(scores, own, { loss, squared, delta }) {
  const hinge = (shortfall) => Math.max(0, shortfall) ** (squared ? 2 : 1);
  if (loss === "one-vs-rest") return sum(scores, (score, k) => hinge(delta - (k === own ? score : -score)));
  const leads = scores.toSpliced(own, 1).map((score) => score - scores[own]);
  if (loss === "softmax") return Math.log1p(sum(leads, Math.exp));
  const hinges = leads.map((lead) => hinge(lead + delta));
  return loss === "crammer-singer" ? Math.max(...hinges) : sum(hinges);
}

/** Of anything shaped like a model, on rows whose labels are class numbers. */
export function objectiveOf({ weights, intercepts, options }, X, y) {
  const dataLoss = sum(X, (x, i) => {
    const scores = weights.map((row, k) => intercepts[k] + sum(row, (weight, j) => weight * x[j]));
    return sampleLoss(scores, y[i], options);
  });
  const { regularizer } = options;
  const { l1 = 0, l2 = 0 } = { [regularizer.type]: regularizer.lambda, ...regularizer };
  return dataLoss / X.length + sum(weights, (row) => sum(row, (w) => l1 * Math.abs(w) + (l2 * w * w) / 2));
}
