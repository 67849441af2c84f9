import { type Core, loadCore, unwrap } from "../core/load.js";
import type { CoreMachine, CoreSvmModel, SvmTrainer } from "../core/svm.js";
import type { CoreTrainingSet } from "../core/types.js";
import { CoreSession } from "../session.js";
import type { Objectives, SvmOptions, SvmSession, SvmSummary } from "./types.js";

export class DualSession<Model extends { readonly summary: SvmSummary }>
  extends CoreSession<Model, SvmTrainer>
  implements SvmSession<Model>
{
  objectives(): Objectives {
    const { objective, dual } = this.read(
      (trainer) => unwrap(trainer.summary()),
      () => this.model().summary,
    );
    return { primal: objective, dual };
  }
}

export async function openSession<Model extends { readonly summary: SvmSummary }>(
  data: CoreTrainingSet,
  options: Pick<SvmOptions, "gamma">,
  start: readonly CoreMachine[] | undefined,
  toModel: (core: Core, state: CoreSvmModel) => Model,
): Promise<DualSession<Model>> {
  const core = await loadCore();
  const gamma = options.gamma === "scale" ? null : options.gamma;
  const trainer = unwrap(core.svmTrainer(data, { ...options, gamma }, start));
  return new DualSession(trainer, (running) => toModel(core, unwrap(running.model())));
}
