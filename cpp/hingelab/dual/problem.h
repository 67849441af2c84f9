#pragma once

#include <optional>
#include <span>
#include <vector>

#include "hingelab/core/pace.h"

namespace hingelab {

/// The dual of a support vector machine, for classification and regression alike:
///
///     minimise ½ βᵀKβ − targetᵀβ + ε‖β‖₁   subject to   Σβ = 0,   lower ≤ β ≤ upper.
///
/// A classifier has targets of ±1, ε = 0, and βᵢ = αᵢyᵢ on one side of zero. The *residuals* are target − Kβ.
struct DualProblem {
  std::vector<double> target;
  std::vector<double> lower;
  std::vector<double> upper;
  double epsilon = 0;
  bool hard = false;  ///< C is infinite, and the bounds stand where double precision gives out.

  [[nodiscard]] int size() const { return static_cast<int>(target.size()); }

  [[nodiscard]] bool atBound(int i, double beta) const { return beta != 0 && (beta == lower[i] || beta == upper[i]); }
  [[nodiscard]] bool isFree(int i, double beta) const { return beta != 0 && beta > lower[i] && beta < upper[i]; }

  /// Raising βᵢ gains its residual plus this for each unit, and lowering it costs its residual plus `fallOffset`.
  /// At the optimum no rise gains more than any fall costs; the largest excess is the *violation*.
  [[nodiscard]] double riseOffset(int i, double beta) const {
    return beta >= upper[i] ? -kInfinity : (beta >= 0 ? -epsilon : epsilon);
  }
  [[nodiscard]] double fallOffset(int i, double beta) const {
    return beta <= lower[i] ? kInfinity : (beta > 0 ? -epsilon : epsilon);
  }

  /// How far βᵢ can go at one slope: to its bound, or to the kink of |β| at zero.
  [[nodiscard]] double ceiling(int i, double beta) const { return beta < 0 ? 0 : upper[i]; }
  [[nodiscard]] double floor(int i, double beta) const { return beta > 0 ? 0 : lower[i]; }

  /// Moves β a short way to a point that meets the constraints.
  void makeFeasible(std::span<double> beta) const;
};

/// What a feasible β amounts to.
struct Evaluation {
  double intercept = 0;
  double squaredNorm = 0;  ///< ‖w‖²
  double dual = 0;
  std::optional<double> primal;  ///< A hard margin has none until w separates the classes.

  [[nodiscard]] double relativeGap() const;
};

Evaluation evaluate(const DualProblem& problem, std::span<const double> beta, std::span<const double> residuals);

}  // namespace hingelab
