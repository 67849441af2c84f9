#pragma once

#include <span>
#include <vector>

#include "hingelab/core/pace.h"
#include "hingelab/core/task.h"

namespace hingelab {

/// One-vs-rest machines are calibrated each by itself, and the softmax of their log odds can be too sure or too timid.
/// This finds the one factor on all the log odds that fits best (Guo, Pleiss, Sun and Weinberger, 2017).
struct TemperatureScaling {
  double factor = 1;

  /// `logOdds[k][i]` is class k's for row i, from a machine that was not trained on that row.
  Task fit(std::span<const std::vector<float>> logOdds, std::span<const int> labels, std::span<const double> weights,
           Pace& pace);
};

}  // namespace hingelab
