import type { LabDefinition } from "./definition.js";
import { regularizationLab } from "./regularization/definition.js";
import "./regularization/lab.js";

/** In the order of the page's navigation. The first is the page's first screen. */
export const LABS: readonly LabDefinition[] = [regularizationLab];
