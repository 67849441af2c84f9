import type { Unusual } from "./types.js";

/** `Unusual` if an option is given and every value of its type is a `Cause`. One that only may be leaves a type plain. */
export type UnusualIfAll<Given, Cause> = [Given] extends [Cause] ? (Given extends Cause ? Unusual : never) : never;
