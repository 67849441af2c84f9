#pragma once

#include <span>

#include "hingelab/core/pace.h"
#include "hingelab/core/task.h"
#include "hingelab/probability/sigmoid.h"

namespace hingelab {

/// Fits a Sigmoid to decision values by maximum likelihood, with the safeguards of Lin, Lin and Weng (2007): the
/// targets stop short of 0 and 1, and Newton's steps backtrack.
struct PlattScaling {
  Sigmoid sigmoid;

  /// False if the best fit would fall as the value rises. The sigmoid is then nearly flat at the positives' share.
  bool informative = true;

  /// `sides` holds ±1.
  Task fit(std::span<const double> values, std::span<const double> sides, std::span<const double> weights, Pace& pace);
};

}  // namespace hingelab
