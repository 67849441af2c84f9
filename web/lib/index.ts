export { type ErrorCode, HingelabError } from "./errors.js";
export { limits } from "./limits.js";
export type * from "./types.js";
