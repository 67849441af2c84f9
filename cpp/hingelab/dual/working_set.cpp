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
      riseOffsets_(simd::roundUp(problem.size(), 4), -kInfinity),
      fallOffsets_(riseOffsets_.size(), kInfinity),
      members_(problem.size()) {
  std::iota(members_.begin(), members_.end(), 0);
}

void WorkingSet::choose(std::span<const double> residuals) {
  for (const int i : members_) updateOffsets(i);
  measureViolation(residuals);
  if (whole_) return;
  keepFreeMembers();
  addViolators(residuals);
  sortMembers();
  ++rounds_;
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

void WorkingSet::updateOffsets(int i) {
  riseOffsets_[i] = problem_.riseOffset(i, beta_[i]);
  fallOffsets_[i] = problem_.fallOffset(i, beta_[i]);
}

void WorkingSet::measureViolation(std::span<const double> residuals) {
  const double* rises = riseOffsets_.data();
  const double* falls = fallOffsets_.data();
  Vector highest(-kInfinity);
  Vector lowest(kInfinity);
  for (int i = 0; i < residuals.size(); i += 4) {
    const auto [first, second] = std::pair(simd::load(&residuals[i]), simd::load(&residuals[i + 2]));
    highest = xsimd::max(highest, xsimd::max(first + simd::load(rises + i), second + simd::load(rises + i + 2)));
    lowest = xsimd::min(lowest, xsimd::min(first + simd::load(falls + i), second + simd::load(falls + i + 2)));
  }
  highestRise_ = xsimd::reduce_max(highest);
  lowestFall_ = xsimd::reduce_min(lowest);
}

void WorkingSet::keepFreeMembers() {
  std::erase_if(members_, [&](int i) { return !problem_.isFree(i, beta_[i]); });
  const int most = capacity_ * 3 / 4;
  if (members_.size() <= most) return;
  Random(rounds_).shuffle(members_);
  members_.resize(most);
}

void WorkingSet::addViolators(std::span<const double> residuals) {
  // The first rounds know little, and each variable that they move costs a kernel row.
  const int kept = static_cast<int>(members_.size());
  const int wanted = std::max(32 + 16 * rounds_, kept);
  const int count = std::min({wanted, kMostNewcomers, (capacity_ - kept) / 2});
  Best rises(count, lowestFall_);
  Best falls(count, -highestRise_);
  const double* riseOffsets = riseOffsets_.data();
  const double* fallOffsets = fallOffsets_.data();
  for (int first = 0; first < residuals.size(); first += simd::kLanes<double>) {
    const Vector residual = simd::load(&residuals[first]);
    const auto promising = (residual + simd::load(riseOffsets + first) > rises.threshold()) |
                           (residual + simd::load(fallOffsets + first) < -falls.threshold());
    if (!xsimd::any(promising)) continue;
    for (int i = first; i < first + simd::kLanes<double>; ++i) {
      rises.offer(residuals[i] + riseOffsets[i], i);
      falls.offer(-(residuals[i] + fallOffsets[i]), i);
    }
  }
  rises.addTo(members_);
  falls.addTo(members_);
}

}  // namespace hingelab
