import type { Session } from "hingelab";
import type { JobContext } from "../../ui/latest-job.js";

const STEPS_AT_A_TIME = 20;

/** Each state is this much further on than the one before, once single steps are too fine to see. */
const GROWTH = 1.12;

/** Runs a session to its end, and keeps its models on the way: every step at first, then ever fewer. */
export async function traceOf<Model>(
  session: Session<Model>,
  { pause }: Pick<JobContext<unknown>, "pause">,
): Promise<Model[]> {
  try {
    const models = [session.model()];
    while (!session.done) {
      const goal = Math.max(session.progress.iterations + 1, Math.floor(GROWTH * session.progress.iterations));
      while (!session.done && session.progress.iterations < goal) {
        session.step(Math.min(STEPS_AT_A_TIME, goal - session.progress.iterations));
        await pause();
      }
      models.push(session.model());
    }
    return models;
  } finally {
    session.dispose();
  }
}
