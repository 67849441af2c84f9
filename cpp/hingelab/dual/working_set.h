#pragma once

#include <span>
#include <vector>

#include "hingelab/dual/kkt.h"

namespace hingelab {

/// Selects the variables for the next block: those of the last that are still free, and the worst violators of the KKT
/// conditions in each group.
class WorkingSet {
 public:
  /// A `whole` set holds every variable. From one selection to the next, only the members' β may change.
  WorkingSet(const DualProblem& problem, std::span<const double> beta, int capacity, bool whole);

  /// Looks at every variable, and so also measures the violation. The gradient is padded to a multiple of four.
  void select(std::span<const double> gradient);

  /// In ascending order.
  [[nodiscard]] std::span<const int> members() const { return members_; }

  [[nodiscard]] double violation() const;

  /// Where the group's multiplier is likely to end.
  [[nodiscard]] double centre(int group) const { return groups_[group].interval.middle(); }

 private:
  /// The offsets of variables in other groups are infinite.
  struct Group {
    std::vector<double> upOffsets;
    std::vector<double> lowOffsets;
    KktInterval interval;

    void measure(std::span<const double> gradient);
  };

  void keepFreeMembers();
  void addViolators(const Group& group, std::span<const double> gradient, int count);
  void sortMembers();

  const DualProblem& problem_;
  std::span<const double> beta_;
  int capacity_;
  bool whole_;
  std::vector<Group> groups_;
  std::vector<int> members_;
  int rounds_ = 0;
};

}  // namespace hingelab
