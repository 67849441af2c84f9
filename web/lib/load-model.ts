import { type Core, loadCore } from "./core/load.js";
import { HingelabError, show } from "./errors.js";
import type { LinearClassifier } from "./linear/classifier.js";
import { reviveLinear } from "./linear/revive.js";
import { isObject, oneOf } from "./options.js";
import { FORMAT, VERSION } from "./saved.js";
import { reviveSvc, reviveSvr } from "./svm/revive.js";
import type { SVC } from "./svm/svc.js";
import type { SVR } from "./svm/svr.js";

export type Model = LinearClassifier | SVC | SVR;

/** Each checks the type of every field. */
const revivers: Record<string, (core: Core, saved: unknown) => Model> = {
  LinearClassifier: reviveLinear,
  SVC: reviveSvc,
  SVR: reviveSvr,
};

/** Opens what a model's `toJSON` gave, as text or parsed. */
export async function loadModel(source: string | object): Promise<Model> {
  const saved = typeof source === "string" ? parse(source) : source;
  if (!isObject(saved) || saved.format !== FORMAT) {
    throw new HingelabError("invalid-model", `This is not a saved model: it has no "format": "${FORMAT}".`);
  }
  if (saved.version !== VERSION) {
    const advice = typeof saved.version === "number" && saved.version > VERSION ? " Upgrade hingelab to open it." : "";
    const message = `This model has format version ${show(saved.version)}, and this release reads ${VERSION}.${advice}`;
    throw new HingelabError("invalid-model", message);
  }
  const core = await loadCore();
  try {
    const model = revivers[oneOf(...Object.keys(revivers))(saved.type, "type")](core, saved);
    // The core checks that the fields agree.
    model.predictor();
    return model;
  } catch (cause) {
    if (!(cause instanceof HingelabError) || ["limit", "out-of-memory"].includes(cause.code)) throw cause;
    const message = `The saved model is damaged. ${cause.message.replace(/^Option/, "Field")}`;
    throw new HingelabError("invalid-model", message, { cause });
  }
}

function parse(text: string): unknown {
  try {
    // Trimming also drops the byte order mark that some editors add.
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new HingelabError("invalid-model", `A saved model must be JSON, but this is not: ${cause}`, { cause });
  }
}
