// What Emscripten builds from cpp/bindings, imported as "#wasm".
import type { Core } from "./load.js";

export default function createCore(settings: {
  wasmBinary: ArrayBuffer;
  locateFile(name: string): string;
}): Promise<Core>;
