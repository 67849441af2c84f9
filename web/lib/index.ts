export { type ErrorCode, HingelabError } from "./errors.js";
export { limits } from "./limits.js";
export { loadModel, type Model } from "./load-model.js";
export type { SavedModel } from "./saved.js";
export type { Session } from "./session.js";
export type * from "./types.js";
