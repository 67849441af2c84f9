/** The whole program of `main.ts`, as one classic script. scripts/worker-script.mjs writes it in place of this file. */
export default function workerScript(): string {
  throw new Error("Only a bundled library has workers.");
}
