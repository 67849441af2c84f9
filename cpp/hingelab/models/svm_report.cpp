#include "hingelab/models/svm_report.h"

#include <algorithm>

#include "hingelab/core/error.h"

namespace hingelab {

SvmSummary summarize(std::span<const DualSolution> outcomes, std::int64_t iterations, bool indefinite) {
  SvmSummary summary{.status = Status::Converged, .iterations = iterations};
  for (const Status worse : {Status::Stalled, Status::IterationLimit, Status::NotSeparable, Status::Running}) {
    if (std::ranges::find(outcomes, worse, &DualSolution::status) != outcomes.end()) summary.status = worse;
  }
  if (summary.status == Status::NotSeparable) return summary;
  double dual = 0;
  double primal = 0;
  bool hasPrimal = true;
  for (const DualSolution& outcome : outcomes) {
    dual += outcome.evaluation.dual;
    primal += outcome.evaluation.primal.value_or(0);
    hasPrimal = hasPrimal && outcome.evaluation.primal;
  }
  summary.dual = dual;
  if (hasPrimal) summary.objective = primal;
  if (hasPrimal && !indefinite) summary.gap = std::max(0.0, primal - dual);
  return summary;
}

void addWarnings(SvmModel& model, int rows) {
  const auto warn = [&](const char* code, std::string message) {
    model.warnings.push_back({code, std::move(message)});
  };
  const Status status = model.summary.status;
  if (status == Status::NotSeparable) {
    warn("not-separable",
         "No hard margin separates the classes with this kernel, or it is too narrow for double precision. Use a "
         "finite C, or another kernel or scaling.");
  } else if (status == Status::IterationLimit) {
    warn("iteration-limit",
         "The fit ran out of iterations short of the optimum. Set scaling to \"standard\", lower C, or raise "
         "maxIterations.");
  } else if (status == Status::Stalled) {
    warn("stalled",
         "Rounding stopped the fit short of the tolerance. Set scaling to \"standard\", lower C, or raise tolerance.");
  }

  // Many machines use many rows between them, so each is judged by itself.
  const bool pairs = model.classCount > 2 && model.options.multiclass == Multiclass::OneVsOne;
  double uses = 0;
  for (const Machine& machine : model.machines) uses += machine.supportIndices.size();
  const double share = uses / rows / (pairs ? model.classCount - 1 : model.machines.size());
  if (status != Status::Converged || rows < 20 || share < 0.9) return;
  warn("many-support-vectors",
       format("%.0f%% of the rows are support vectors, so the model may have learnt little. Set scaling to "
              "\"standard\", and search over %s.",
              100 * share, model.classCount == 0 ? "C, gamma and epsilon" : "C and gamma"));
}

}  // namespace hingelab
