#pragma once

#include <span>
#include <vector>

#include "hingelab/dual/problem.h"

namespace hingelab {

/// Chooses the variables for the next block: those of the last that are still free, and the worst violators.
class WorkingSet {
 public:
  static constexpr int kLargest = 512;

  explicit WorkingSet(const DualProblem& problem);

  /// Looks at every variable, and so also measures the violation.
  void choose(std::span<const double> beta, std::span<const double> residuals);

  /// In ascending order.
  [[nodiscard]] std::span<const int> members() const { return members_; }

  [[nodiscard]] double violation() const { return highestRise_ - lowestFall_; }

  /// Where the intercept is likely to end.
  [[nodiscard]] double centre() const { return highestRise_ / 2 + lowestFall_ / 2; }

 private:
  void keepFreeMembers(std::span<const double> beta);

  const DualProblem& problem_;
  std::vector<int> members_;
  int rounds_ = 0;
  double highestRise_ = 0;
  double lowestFall_ = 0;
};

}  // namespace hingelab
