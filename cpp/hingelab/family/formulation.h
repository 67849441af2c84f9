#pragma once

#include <optional>
#include <vector>

#include "hingelab/dual/solution.h"

namespace hingelab {

/// The rows that one machine learns from.
struct Sample {
  std::vector<double> targets;  ///< ±1 for a classifier, and 0 for one class.
  std::vector<double> weights;  ///< A row of weight 0 takes no part, and still gets its decision value.

  [[nodiscard]] int size() const { return static_cast<int>(targets.size()); }
};

/// A member of the SVM family: a way to pose the one dual problem (Chang and Lin, 2011, section 2).
class Formulation {
 public:
  virtual ~Formulation() = default;

  /// Variable i belongs to row i mod the number of rows.
  [[nodiscard]] virtual DualProblem pose(const Sample& sample) const = 0;

  /// Turns a problem and its solution into the ordinary ones that have the same machine: a variable for each row, and
  /// the intercept as the one multiplier. Returns any parameter that this reveals.
  virtual std::optional<double> restate(const Sample& /*sample*/, DualProblem& /*problem*/,
                                        DualSolution& /*solution*/) const {
    return {};
  }
};

}  // namespace hingelab
