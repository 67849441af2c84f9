import { biasAndVariance } from "./bias-and-variance.js";
import { elasticNet } from "./elastic-net.js";
import { kernelTrick } from "./kernel-trick.js";
import { l1IgnoresNoise } from "./l1-ignores-noise.js";
import { l2SpreadsWeight } from "./l2-spreads-weight.js";
import { lagrangeMultipliers } from "./lagrange-multipliers.js";
import type { Lesson } from "./lesson.js";
import { linearOrKernel } from "./linear-or-kernel.js";
import { manyClasses } from "./many-classes.js";
import { manyWOneLoss } from "./many-w-one-loss.js";
import { maxNorm } from "./max-norm.js";
import { polynomialOrRbf } from "./polynomial-or-rbf.js";
import { regressionTube } from "./regression-tube.js";
import { scaleYourInputs } from "./scale-your-inputs.js";
import { scoresAndHinge } from "./scores-and-hinge.js";
import { slackAndC } from "./slack-and-c.js";
import { twoRoads } from "./two-roads.js";
import { widestStreet } from "./widest-street.js";

interface Part {
  readonly title: string;
  readonly lessons: readonly Lesson[];
}

/** The course, in order. */
export const COURSE: readonly Part[] = [
  {
    title: "Loss and regularisation",
    lessons: [scoresAndHinge, manyWOneLoss, l2SpreadsWeight, l1IgnoresNoise, elasticNet, maxNorm],
  },
  { title: "Margins and duality", lessons: [widestStreet, slackAndC, lagrangeMultipliers, twoRoads] },
  { title: "Kernels", lessons: [kernelTrick, biasAndVariance, polynomialOrRbf] },
  { title: "In practice", lessons: [scaleYourInputs, manyClasses, linearOrKernel, regressionTube] },
];

export const LESSONS: readonly Lesson[] = COURSE.flatMap((part) => part.lessons);
