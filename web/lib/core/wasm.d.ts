// What Emscripten builds from cpp/bindings, imported as "#wasm".
import type { Core } from "./load.js";

export default function createCore(): Promise<Core>;
