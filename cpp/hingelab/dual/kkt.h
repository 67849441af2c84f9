#pragma once

// What the Karush–Kuhn–Tucker conditions say of a feasible β. problem.h states them.

#include <span>

#include "hingelab/dual/problem.h"

namespace hingelab {

/// For one group: its multiplier must be at least m and at most M.
struct KktInterval {
  double highestUp = -kInfinity;  ///< m
  double lowestLow = kInfinity;   ///< M

  [[nodiscard]] double violation() const { return highestUp - lowestLow; }

  /// Or its one finite end.
  [[nodiscard]] double middle() const;
};

struct KktReport {
  double violation = -kInfinity;  ///< The worst of any group.
  /// The mean slope of the group's free variables or, with none, the middle of its interval.
  DualProblem::Multipliers multipliers{};
};

KktReport checkKkt(const DualProblem& problem, std::span<const double> beta, std::span<const double> gradient);

}  // namespace hingelab
