#pragma once

#include <optional>

#include "hingelab/core/task.h"
#include "hingelab/dual/solution.h"

namespace hingelab {

/// What a fit returns if it stops short. The dual rises at every step, but the primal, which is what a model is good
/// for, can be anywhere on the way. This keeps the least primal whose digits can be trusted.
class BestPoint {
 public:
  explicit BestPoint(const DualProblem& problem) : problem_(problem) {}

  void offer(const DualSolution& candidate);

  /// Replaces `last` by the best of it, the earlier offers and their shorter multiples down to w = 0.
  Task choose(DualSolution& last, Pace& pace);

 private:
  Task offerMultiples(DualSolution candidate, Pace& pace);

  const DualProblem& problem_;
  std::optional<DualSolution> best_;
};

}  // namespace hingelab
