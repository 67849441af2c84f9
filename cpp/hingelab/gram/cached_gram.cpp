#include "hingelab/gram/cached_gram.h"

#include <algorithm>
#include <array>

#include "hingelab/core/simd.h"

namespace hingelab {
namespace {

constexpr int kGroup = 4;
constexpr int kLargestBatch = 256;

/// For the parts of cheap rows that are not kept. The more there are, the more pivots share each read of the points.
constexpr int kSpareBytes = 256 << 10;

/// A value that takes fewer multiply-adds than this costs about as much to compute as to fetch from memory.
constexpr double kCheapWork = 32;

/// So many bytes of rows stay in the processor's last cache, where even cheap ones are quicker to fetch.
constexpr double kNearBytes = 16 << 20;

/// In blocks. To pick a block's values out of a row is to read all of it.
constexpr int kWidestWorthFetching = 3;

}  // namespace

template <class Real>
CachedGram<Real>::CachedGram(const Frame& frame, std::vector<Point<Real>> points, const Lattice* lattice)
    : PointGram<Real>(frame, points, lattice), rows_(frame, std::move(points), lattice) {}

template <class Real>
Task CachedGram<Real>::arrange(double cacheBytes, ClassRows<Real>* classRows, Pace& pace) {
  co_await rows_.arrange(this->largestHalfNorm(), pace);
  if (rows_.hasPanels()) classRows_ = classRows;
  double work = 0;
  for (const Point<Real>& point : this->points()) work += rows_.workPerValue(point);
  cheapValues_ = work < kCheapWork * this->points().size();
  const int width = rows_.partWidth();
  if (cheapValues_) spareParts_.resize(width * simd::roundUp(kSpareBytes / sizeof(Real) / width + 1, kGroup));
  // Panels of sparse data can be larger than the data, so they count towards the cache.
  const double bytes = std::max(cacheBytes - rows_.panelBytes(), cacheBytes / 2);
  cache_ = std::make_unique<RowCache<Real>>(this->points().size(), rows_.width(), bytes);
}

template <class Real>
Task CachedGram<Real>::subtract(std::span<const Change> changes, std::span<double> gradient, Pace& pace) {
  // Rows that are held must not make way for those that come before them.
  for (const Change& change : changes) cache_->find(change.index);
  while (!changes.empty()) {
    const auto batch = changes.first(
        std::min<int>({static_cast<int>(changes.size()), kLargestBatch, cache_->capacity() / kGroup * kGroup}));
    changes = changes.subspan(batch.size());
    co_await subtractBatch(batch, gradient, pace);
    for (const Change& change : batch) {
      if (!worthKeeping(change)) cache_->release(change.index);
    }
  }
}

template <class Real>
bool CachedGram<Real>::worthKeeping(const Change& change) const {
  return !change.final || !cheapValues_ || cache_->bytes() < kNearBytes;
}

/// Dear rows are computed first, all together. Cheap ones are used as they are computed, a part at a time, while they
/// are still in the processor's cache.
template <class Real>
Task CachedGram<Real>::subtractBatch(std::span<const Change> changes, std::span<double> gradient, Pace& pace) {
  const int count = static_cast<int>(changes.size());
  std::vector<Real*> rows(count);
  std::vector<Stretch> lacking(count);
  for (int k = 0; k < count; ++k) {
    const int i = changes[k].index;
    rows[k] = cache_->find(i);
    if (rows[k] != nullptr) continue;
    if (worthKeeping(changes[k])) rows[k] = cache_->add(i, blockIsWhole() ? members_.size() : k);
    lacking[k] = recall(i, rows[k]);
  }

  const int width = cheapValues_ ? rows_.partWidth() : rows_.width();
  const int atOnce = cheapValues_ ? static_cast<int>(spareParts_.size()) / width : count;
  std::vector<Point<Real>> pivots;
  std::vector<Real*> empty;
  for (int first = 0, last = 0; first < rows_.width(); first = last) {
    last = endOfPart(first, width);
    const auto partOf = [&](int k) { return rows[k] != nullptr ? rows[k] + first : &spareParts_[k % atOnce * width]; };
    for (int start = 0; start < count; start += atOnce) {
      const int end = std::min(start + atOnce, count);
      pivots.clear();
      empty.clear();
      for (int k = start; k < end; ++k) {
        if (first < lacking[k].first || first >= lacking[k].last) continue;
        pivots.push_back(this->points()[changes[k].index]);
        empty.push_back(partOf(k));
      }
      if (!pivots.empty()) co_await rows_.computeBatch(pivots, first, last, empty, pace);

      for (int k = start; k < end; k += kGroup) {
        std::array<Real, kGroup> factors{};
        std::array<const Real*, kGroup> parts{};
        for (int g = 0; g < kGroup; ++g) {
          if (k + g < end) factors[g] = static_cast<Real>(-changes[k + g].amount);
          parts[g] = partOf(std::min(k + g, end - 1));
        }
        simd::addFour(&gradient[first], factors, parts.data(), std::min<int>(last, gradient.size()) - first);
        co_await pace.spend(cost::inOrder(kGroup * (last - first)));
      }
    }
  }
  for (int k = 0; k < count; ++k) remember(changes[k].index, rows[k]);
}

template <class Real>
Stretch CachedGram<Real>::recall(int i, Real* row) {
  if (classRows_ == nullptr || row == nullptr) return {0, rows_.width()};
  return classRows_->recall(i, {row, row + rows_.width()});
}

template <class Real>
void CachedGram<Real>::remember(int i, const Real* row) {
  if (classRows_ != nullptr && row != nullptr) classRows_->remember(i, row);
}

template <class Real>
int CachedGram<Real>::endOfPart(int first, int width) const {
  const Stretch mixed = classRows_ != nullptr ? classRows_->mixedPanel() : Stretch{};
  return std::min(first + width, first < mixed.first ? mixed.first : (first < mixed.last ? mixed.last : rows_.width()));
}

template <class Real>
Task CachedGram<Real>::focus(std::span<const int> members, Pace& pace) {
  members_ = members;
  if (blockIsWhole()) co_return;
  held_.clear();
  unheld_.clear();
  for (const int i : members) {
    if (held_.emplace_back(cheapValues_ ? nullptr : cache_->find(i)) == nullptr) unheld_.push_back(i);
  }
  co_await PointGram<Real>::focus(unheld_, pace);
}

template <class Real>
const Real* CachedGram<Real>::heldBlockRow(int i, double& work) {
  if (!blockIsWhole()) return nullptr;
  if (const Real* held = cache_->find(i)) return held;
  Real* row = cache_->add(i, members_.size());
  const auto [first, last] = recall(i, row);
  rows_.computePart(this->points()[i], first, last, row + first);
  remember(i, row);
  work += rows_.width() * rows_.workPerValue(this->points()[i]);
  return row;
}

/// Only a variable that changes needs its full row, so that is left for a batch.
template <class Real>
double CachedGram<Real>::blockRow(int i, Real* row) {
  const double work = cost::scattered(members_.size());
  const bool worthFetching = !cheapValues_ || rows_.width() <= kWidestWorthFetching * members_.size();
  if (const Real* full = worthFetching ? cache_->find(i) : nullptr) {
    for (const int member : members_) *row++ = full[member];
    return work;
  }
  const double computing = PointGram<Real>::blockRow(i, row);
  // K is symmetric, so the rows that are held give the rest. From the end, so that the values spread out in place.
  for (int k = members_.size(), computed = unheld_.size(); k > computed;) {
    --k;
    row[k] = held_[k] != nullptr ? held_[k][i] : row[--computed];
  }
  return work + computing;
}

template class CachedGram<float>;
template class CachedGram<double>;

}  // namespace hingelab
