#pragma once

#include "hingelab/family/formulation.h"

namespace hingelab {

/// Novelty detection (Schölkopf, Platt, Shawe-Taylor, Smola and Williamson, 2001): the plane that parts the rows from
/// the origin of the feature space. With f(x) = w·φ(x) − ρ, and LIBSVM's scale,
///
///     minimise ½‖w‖² − νNρ + Σ ζᵢ   subject to   f(xᵢ) ≥ −ζᵢ,   ζᵢ ≥ 0.
///
/// Its dual has 0 ≤ αᵢ ≤ 1 and Σ αᵢ = νN. The multiplier is −ρ, the intercept.
class OneClass : public Formulation {
 public:
  explicit OneClass(double nu) : nu_(nu) {}

  [[nodiscard]] DualProblem pose(const Sample& sample) const override {
    DualProblem problem(sample.size());
    problem.upper = sample.weights;
    for (const double weight : sample.weights) problem.sums[0] += weight;
    problem.sums[0] *= nu_;
    return problem;
  }

 private:
  double nu_;
};

}  // namespace hingelab
