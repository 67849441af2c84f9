// The program that a worker runs. It has its own instance of the WebAssembly, and its own copy of the data.
import { loadCore } from "../../core/load.js";
import { HingelabError } from "../../errors.js";
import { ownEstimators, toLearner } from "../estimator.js";
import { runJob } from "../trials.js";
import { nodeThreads, type Reply, type Request, type Setup } from "./messages.js";

const port = nodeThreads()?.parentPort ?? (globalThis as unknown as MessagePort);
const reply = (message: Reply): void => port.postMessage(message);

let setup: Setup;

async function serve(request: Request): Promise<void> {
  if ("setup" in request) {
    setup = request.setup;
    await loadCore();
    return;
  }
  const [estimator] = ownEstimators()[setup.estimator];
  await runJob(toLearner(estimator), setup.problem, request.job, {
    onProgress: (progress) => reply({ type: "progress", progress }),
    onTrial: ({ model, ...trial }) =>
      reply({ type: "trial", trial, savedModel: setup.withModels ? JSON.stringify(model) : undefined }),
  });
}

port.onmessage = ({ data }: MessageEvent<Request>) =>
  serve(data).then(
    () => reply({ type: "done" }),
    (error) =>
      reply({ type: "failed", code: error instanceof HingelabError ? error.code : undefined, message: error.message }),
  );
