// Made by scripts/worker-script.mjs.
declare module "virtual:worker-script" {
  /** The whole program of `main.ts`, as one classic script. */
  export default function workerScript(): string;
}
