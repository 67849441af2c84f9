import createCore from "#wasm";
import packed from "#wasm-binary";
import { HingelabError } from "../errors.js";
import type { LinearCore } from "./linear.js";
import { startOnce } from "./start.js";
import type { SvmCore } from "./svm.js";

/** Everything that cpp/bindings registers. */
export type Core = LinearCore & SvmCore;

/** Without `locateFile`, Emscripten works out the address of a file that it has no need of. */
const create = (wasmBinary: ArrayBuffer): Promise<Core> => createCore({ wasmBinary, locateFile: (name) => name });

export const loadCore: () => Promise<Core> = /* @__PURE__ */ startOnce(packed, create);

/** Only the library has a core to construct a model with. In other libraries, `new` comes before training. */
export function checkConstruction(core: Core | undefined, fit: string): void {
  if (core?.svmPredictor) return;
  throw new HingelabError("invalid-option", `Training makes a model, and "new" does not: const model = await ${fit}.`);
}
