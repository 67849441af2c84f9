#include "hingelab/dual/working_set.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>

#include "hingelab/core/random.h"
#include "hingelab/core/simd.h"

namespace hingelab {
namespace {

using Vector = simd::Vector<double>;

/// For each side.
constexpr int kMostNewcomers = 512;

/// The highest few of many scores, in linear time. Most are turned away by one comparison with the threshold.
class Best {
 public:
  Best(int count, double least) : count_(count), threshold_(least) { entries_.reserve(2 * count); }

  [[nodiscard]] double threshold() const { return threshold_; }

  void offer(double score, int index) {
    if (!(score > threshold_)) return;
    entries_.push_back({score, index});
    if (entries_.size() == 2 * count_) trim();
  }

  void addTo(std::vector<int>& indices) {
    if (entries_.size() > count_) trim();
    for (const Entry& entry : entries_) indices.push_back(entry.index);
  }

 private:
  struct Entry {
    double score;
    int index;
  };

  void trim() {
    std::ranges::nth_element(entries_, entries_.begin() + count_ - 1, std::greater(), &Entry::score);
    entries_.resize(count_);
    threshold_ = entries_.back().score;
  }

  int count_;
  double threshold_;
  std::vector<Entry> entries_;
};

}  // namespace

WorkingSet::WorkingSet(const DualProblem& problem, std::span<const double> beta, int capacity, bool whole)
    : problem_(problem),
      beta_(beta),
      capacity_(capacity),
      whole_(whole),
      groups_(problem.groups()),
      members_(problem.size()) {
  for (Group& group : groups_) {
    group.upOffsets.assign(simd::roundUp(problem.size(), 4), -kInfinity);
    group.lowOffsets.assign(group.upOffsets.size(), kInfinity);
  }
  std::iota(members_.begin(), members_.end(), 0);
}

void WorkingSet::select(std::span<const double> gradient) {
  for (const int i : members_) {
    Group& group = groups_[problem_.group[i]];
    group.upOffsets[i] = problem_.upOffset(i, beta_[i]);
    group.lowOffsets[i] = problem_.lowOffset(i, beta_[i]);
  }
  for (Group& group : groups_) group.measure(gradient);
  if (whole_) return;

  keepFreeMembers();
  // The first rounds know little, and each variable that they move costs a kernel row.
  const int kept = static_cast<int>(members_.size());
  const int count = std::min({std::max(32 + 16 * rounds_, kept), kMostNewcomers, (capacity_ - kept) / 2});
  for (const Group& group : groups_) addViolators(group, gradient, count / problem_.groups());
  sortMembers();
  ++rounds_;
}

double WorkingSet::violation() const {
  double worst = -kInfinity;
  for (const Group& group : groups_) worst = std::max(worst, group.interval.violation());
  return worst;
}

/// Through a set of bits, which also drops repeats.
void WorkingSet::sortMembers() {
  std::vector<std::uint32_t> words(problem_.size() / 32 + 1);
  for (const int i : members_) words[i / 32] |= 1U << i % 32;
  members_.clear();
  for (int w = 0; w < words.size(); ++w) {
    for (std::uint32_t bits = words[w]; bits != 0; bits &= bits - 1)
      members_.push_back(32 * w + std::countr_zero(bits));
  }
}

void WorkingSet::Group::measure(std::span<const double> gradient) {
  const double* ups = upOffsets.data();
  const double* lows = lowOffsets.data();
  Vector highest(-kInfinity);
  Vector lowest(kInfinity);
  for (int i = 0; i < gradient.size(); i += 4) {
    const auto [first, second] = std::pair(simd::load(&gradient[i]), simd::load(&gradient[i + 2]));
    highest = xsimd::max(highest, xsimd::max(first + simd::load(ups + i), second + simd::load(ups + i + 2)));
    lowest = xsimd::min(lowest, xsimd::min(first + simd::load(lows + i), second + simd::load(lows + i + 2)));
  }
  interval = {xsimd::reduce_max(highest), xsimd::reduce_min(lowest)};
}

void WorkingSet::keepFreeMembers() {
  std::erase_if(members_, [&](int i) { return !problem_.isFree(i, beta_[i]); });
  const int most = capacity_ * 3 / 4;
  if (members_.size() <= most) return;
  Random(rounds_).shuffle(members_);
  members_.resize(most);
}

void WorkingSet::addViolators(const Group& group, std::span<const double> gradient, int count) {
  Best ups(count, group.interval.lowestLow);
  Best lows(count, -group.interval.highestUp);
  const double* upOffsets = group.upOffsets.data();
  const double* lowOffsets = group.lowOffsets.data();
  for (int first = 0; first < gradient.size(); first += simd::kLanes<double>) {
    const Vector slope = simd::load(&gradient[first]);
    const auto promising = (slope + simd::load(upOffsets + first) > ups.threshold()) |
                           (slope + simd::load(lowOffsets + first) < -lows.threshold());
    if (!xsimd::any(promising)) continue;
    for (int i = first; i < first + simd::kLanes<double>; ++i) {
      ups.offer(gradient[i] + upOffsets[i], i);
      lows.offer(-(gradient[i] + lowOffsets[i]), i);
    }
  }
  ups.addTo(members_);
  lows.addTo(members_);
}

}  // namespace hingelab
