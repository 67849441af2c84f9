import type { LabDefinition } from "./base/definition.js";
import { marginLab } from "./margin/definition.js";
import "./margin/lab.js";
import { regularizationLab } from "./regularization/definition.js";
import "./regularization/lab.js";
import { tuningLab } from "./tuning/definition.js";
import "./tuning/lab.js";

/** In the order of the page's navigation. The first is the page's first screen. */
export const LABS: readonly LabDefinition[] = [regularizationLab, marginLab, tuningLab];
