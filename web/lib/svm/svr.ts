import { type Core, unwrap } from "../core/load.js";
import type { CoreSvmModel } from "../core/svm.js";
import { toMatrix } from "../data/matrix.js";
import { toFloats } from "../data/numbers.js";
import { regressionSet } from "../data/training-set.js";
import { fitChecks } from "../fit-options.js";
import { number, readOptions, satisfying } from "../options.js";
import { type SavedModel, save } from "../saved.js";
import { rSquared } from "../scores.js";
import type { Matrix } from "../types.js";
import { svmChecks } from "./options.js";
import { type DualSession, openSession } from "./session.js";
import { Svm } from "./svm.js";
import type { Condition, SvmSession, SvrSettings } from "./types.js";

export interface SvrOptions extends SvrSettings {
  /** A model to start from. It saves time when few rows, or only C, have changed. */
  readonly from?: SVR;
}

const checks = {
  ...fitChecks,
  ...svmChecks,
  epsilon: number,
  from: satisfying<SVR>("an SVR", (value) => value instanceof SVR),
};

/** Support vector regression, with the ε-insensitive loss. */
export class SVR extends Svm<null, { readonly epsilon: number }> {
  /** @internal */
  constructor(core: Core, state: CoreSvmModel) {
    super(core, state, [null], { epsilon: state.options.epsilon as number });
    Object.freeze(this);
  }

  static async fit(X: Matrix, y: ArrayLike<number>, options?: SvrOptions): Promise<SVR> {
    return (await open(X, y, options)).complete(options ?? {});
  }

  /** The same fit, a step at a time. */
  static async start(X: Matrix, y: ArrayLike<number>, options?: SvrOptions): Promise<SvmSession<SVR>> {
    return (await open(X, y, options)).prepare(options ?? {});
  }

  predict(X: Matrix): number[] {
    return Array.from(unwrap(this.predictor().decisionValues(toMatrix(X))));
  }

  /** R². */
  score(X: Matrix, y: ArrayLike<number>): number {
    return rSquared(this.predict(X), y);
  }

  /** Given the training data: where each row stands. */
  conditions(X: Matrix, y: ArrayLike<number>): Condition[] {
    return this.conditionsOf(X, toFloats(y, "y"))[0];
  }

  toJSON(): SavedModel {
    return save("SVR", this.savedFields());
  }
}

function open(X: Matrix, y: ArrayLike<number>, given: unknown): Promise<DualSession<SVR>> {
  const options = readOptions(given, checks);
  const data = regressionSet(X, y, options);
  return openSession(data, options, options.from?.coreMachines, (core, state) => new SVR(core, state));
}
