// The solver's states on the way to one machine's optimum, or to those of all.
import type { Session } from "hingelab";
import type { JobContext } from "../../ui/latest-job.js";
import { type MarginModel, type Solution, solutionOf, start } from "./solve.js";

export interface Step {
  /** How many of the solver's steps lead to it. */
  readonly step: number;
  readonly state: Solution;
}

/** Each state is this much further on than the one before, once single steps are too fine to see. */
const GROWTH = 1.12;

/** The machines are solved in turn, each in an equal share of the progress, which spares most steps a look at the model. */
function hasBegun(session: Session<MarginModel>, machine: number, count: number): boolean {
  if (machine === count || session.progress.fraction < machine / count - 1e-9) return false;
  return session.model().machines[machine].supportIndices.length > 0;
}

/** The same fit again: every step at first, then ever fewer, and last the solution itself. */
export async function stepsTo(
  solution: Solution,
  machine: number | undefined,
  job: JobContext<never>,
): Promise<Step[]> {
  const count = solution.conditions.length;
  const [first, next] = machine === undefined ? [0, count] : [machine, machine + 1];
  const session = await start(solution, job);
  try {
    const steps = [{ step: 0, state: solutionOf(solution, session.model()) }];
    let taken = 0;
    while (!session.done) {
      const before = session.progress.iterations;
      session.step(1);
      await job.pause();
      if (hasBegun(session, next, count)) break;
      if (taken > 0 || hasBegun(session, first, count)) taken += session.progress.iterations - before;
      const { step } = steps[steps.length - 1];
      if (taken > step && taken >= Math.floor(GROWTH * step)) {
        steps.push({ step: taken, state: solutionOf(solution, session.model()) });
      }
    }
    return [...steps.filter(({ step }) => step < taken), { step: taken, state: solution }];
  } finally {
    session.dispose();
  }
}
