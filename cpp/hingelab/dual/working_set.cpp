#include "hingelab/dual/working_set.h"

#include <algorithm>

#include "hingelab/core/random.h"
#include "hingelab/core/tune.h"

namespace hingelab {
namespace {

/// The highest few of many scores, in linear time. Most are turned away by one comparison.
class Best {
 public:
  struct Entry {
    double score;
    int index;
  };

  explicit Best(int count) : count_(count) { entries_.reserve(2 * count); }

  void offer(double score, int index) {
    if (!(score > threshold_)) return;
    entries_.push_back({score, index});
    if (entries_.size() == 2 * count_) trim();
  }

  std::span<const Entry> entries() {
    if (entries_.size() > count_) trim();
    return entries_;
  }

  double highest() {
    double score = -kInfinity;
    for (const Entry& entry : entries()) score = std::max(score, entry.score);
    return score;
  }

 private:
  void trim() {
    std::ranges::nth_element(entries_, entries_.begin() + count_ - 1, std::greater(), &Entry::score);
    entries_.resize(count_);
    threshold_ = entries_.back().score;
  }

  int count_;
  double threshold_ = -kInfinity;
  std::vector<Entry> entries_;
};

}  // namespace

WorkingSet::WorkingSet(const DualProblem& problem) : problem_(problem) {}

void WorkingSet::choose(std::span<const double> beta, std::span<const double> residuals) {
  keepFreeMembers(beta);
  // The first rounds know little, and each variable that they move costs a kernel row.
  const int newcomers = std::min<int>({int(std::max(tune(0, 16) + tune(1, 8) * rounds_++, tune(14, 1e-9) * members_.size())), int(tune(2, 64)), int(2048 - members_.size()) / 2});
  Best rises(newcomers);
  Best falls(newcomers);
  for (int i = 0; i < problem_.size(); ++i) {
    rises.offer(residuals[i] + problem_.riseOffset(i, beta[i]), i);
    falls.offer(-(residuals[i] + problem_.fallOffset(i, beta[i])), i);
  }
  highestRise_ = rises.highest();
  lowestFall_ = -falls.highest();
  for (Best* side : {&rises, &falls}) {
    for (const Best::Entry& entry : side->entries()) members_.push_back(entry.index);
  }
  std::ranges::sort(members_);
  members_.erase(std::ranges::unique(members_).begin(), members_.end());
}

void WorkingSet::keepFreeMembers(std::span<const double> beta) {
  std::erase_if(members_, [&](int i) { return !problem_.isFree(i, beta[i]); });
  const int most = tune(3, 384);
  if (members_.size() <= most) return;
  Random(rounds_).shuffle(members_);
  members_.resize(most);
}

}  // namespace hingelab
