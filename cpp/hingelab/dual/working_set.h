#pragma once

#include <span>
#include <vector>

#include "hingelab/dual/problem.h"

namespace hingelab {

/// Chooses the variables for the next block: those of the last that are still free, and the worst violators.
class WorkingSet {
 public:
  /// A `whole` set holds every variable. From one choice to the next, only the members' β may change.
  WorkingSet(const DualProblem& problem, std::span<const double> beta, int capacity, bool whole);

  /// Looks at every variable, and so also measures the violation. The residuals are padded to a multiple of four.
  void choose(std::span<const double> residuals);

  /// In ascending order.
  [[nodiscard]] std::span<const int> members() const { return members_; }

  [[nodiscard]] double violation() const { return highestRise_ - lowestFall_; }

  /// Where the intercept is likely to end.
  [[nodiscard]] double centre() const { return highestRise_ / 2 + lowestFall_ / 2; }

 private:
  void updateOffsets(int i);
  void measureViolation(std::span<const double> residuals);
  void sortMembers();
  void keepFreeMembers();
  void addViolators(std::span<const double> residuals);

  const DualProblem& problem_;
  std::span<const double> beta_;
  int capacity_;
  bool whole_;
  std::vector<double> riseOffsets_;
  std::vector<double> fallOffsets_;
  std::vector<int> members_;
  int rounds_ = 0;
  double highestRise_ = 0;
  double lowestFall_ = 0;
};

}  // namespace hingelab
