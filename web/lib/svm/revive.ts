// Saved support vector machines.
import type { Core } from "../core/load.js";
import type { CoreMatrix } from "../core/types.js";
import { toMatrix } from "../data/matrix.js";
import { scaling } from "../fit-options.js";
import { type Check, finite, integer, listOf, nullable, object, oneOf, record } from "../options.js";
import * as saved from "../saved.js";
import { kernelChecks, multiclass } from "./options.js";
import { SVC } from "./svc.js";
import { SVR } from "./svr.js";

const C: Check<number> = (value, name) => (value === "Infinity" ? Infinity : finite(value, name));

const parameters = { ...kernelChecks, C, tolerance: finite, scaling };

const supportVectors: Check<CoreMatrix> = (value, name) => {
  saved.columns(object(value, name).columns, `${name}.columns`);
  return toMatrix(value, name);
};

const machine = record({
  positive: integer(0),
  negative: integer(-1),
  supportIndices: saved.indices,
  coefficients: saved.floats,
  atBound: saved.flags,
  intercept: finite,
  margin: nullable(finite),
});

const fields = {
  scaler: nullable(saved.scaler),
  supportVectors,
  supportIndices: saved.indices,
  machines: listOf(machine),
  precision: oneOf("single", "double"),
  summary: record({
    status: saved.status,
    iterations: saved.count,
    objective: nullable(finite),
    dual: nullable(finite),
    gap: nullable(finite),
  }),
  warnings: saved.warnings,
};

const svcFields = record({ classes: saved.classes, options: record({ ...parameters, multiclass }), ...fields });
const svrFields = record({ options: record({ ...parameters, epsilon: finite }), ...fields });

export function reviveSvc(core: Core, source: unknown): SVC {
  const { classes, ...state } = svcFields(source, "");
  return new SVC(core, { ...state, classCount: classes.length }, classes);
}

export function reviveSvr(core: Core, source: unknown): SVR {
  return new SVR(core, { ...svrFields(source, ""), classCount: 0 });
}
