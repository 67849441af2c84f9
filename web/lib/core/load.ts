import createCore from "#wasm";
import { HingelabError } from "../errors.js";
import type { LinearCore } from "./linear.js";
import type { SvmCore } from "./svm.js";
import type { Result } from "./types.js";

/** Everything that cpp/bindings registers. */
export type Core = LinearCore & SvmCore;

let loading: Promise<Core> | undefined;

/** The one instance of the module, compiled on first use. */
export function loadCore(): Promise<Core> {
  loading ??= instantiate();
  return loading;
}

async function instantiate(): Promise<Core> {
  try {
    return await createCore();
  } catch (cause) {
    loading = undefined;
    throw new HingelabError(
      "wasm-unavailable",
      "Hingelab could not start WebAssembly. It must be switched on and support SIMD, and a content security policy " +
        `must allow 'wasm-unsafe-eval' in script-src. The cause was: ${cause}`,
      { cause },
    );
  }
}

/** The value that the core returned, or its failure as an error. */
export function unwrap<T>({ value, failure }: Result<T>): T {
  if (failure) throw new HingelabError(failure.code, failure.message);
  return value;
}
