#pragma once

#include <algorithm>
#include <cmath>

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

  /// Free rows lie on the boundary, where the solver's error would decide their side. The highest intercept that the
  /// KKT conditions allow takes them all in, so that no more than a share ν of the rows are ever left out.
  std::optional<double> restate(const Sample& sample, DualProblem& problem, DualSolution& solution) const override {
    if (solution.status == Status::Running) return {};
    const double rounding = 10 * solution.noise;
    if (std::abs(solution.objectives.squaredNorm) <= rounding * solution.objectives.mass)
      solution.status = Status::NotSeparable;
    if (solution.status != Status::Converged) return {};
    for (int i = 0; i < sample.size(); ++i) {
      if (solution.beta[i] < problem.upper[i])
        solution.multipliers[0] = std::max(solution.multipliers[0], solution.gradient[i] + rounding);
    }
    solution.evaluate(problem);
    return {};
  }

 private:
  double nu_;
};

}  // namespace hingelab
