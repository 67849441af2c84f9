#include "hingelab/gram/cached_gram.h"

#include <algorithm>
#include <array>

#include "hingelab/core/simd.h"

namespace hingelab {
namespace {

constexpr int kGroup = 4;
constexpr int kLargestBatch = 256;

/// A value that takes fewer multiply-adds than this costs about as much to compute as to fetch from memory.
constexpr double kCheapWork = 32;

}  // namespace

template <class Real>
CachedGram<Real>::CachedGram(const Frame& frame, std::vector<Point<Real>> points)
    : PointGram<Real>(frame, points), rows_(frame, std::move(points)) {}

template <class Real>
Task CachedGram<Real>::arrange(double cacheBytes, Pace& pace) {
  co_await rows_.arrange(this->largestHalfNorm(), pace);
  double work = 0;
  for (const Point<Real>& point : this->points()) work += rows_.workPerValue(point);
  cheapValues_ = work < kCheapWork * this->points().size();
  // Panels of sparse data can be larger than the data, so they count towards the cache.
  const double bytes = std::max(cacheBytes - rows_.panelBytes(), cacheBytes / 2);
  cache_ = std::make_unique<RowCache<Real>>(this->points().size(), rows_.width(), bytes);
}

template <class Real>
Task CachedGram<Real>::subtract(std::span<const Change> changes, std::span<double> gradient, Pace& pace) {
  // Rows that are held must not make way for those that come before them.
  for (const Change& change : changes) cache_->find(change.index);
  std::vector<const Real*> found;
  while (!changes.empty()) {
    const auto batch = changes.first(
        std::min<int>({static_cast<int>(changes.size()), kLargestBatch, cache_->capacity() / kGroup * kGroup}));
    changes = changes.subspan(batch.size());
    co_await fetch(batch, found, pace);
    found.resize(simd::roundUp(batch.size(), kGroup), found.back());
    for (int first = 0; first < batch.size(); first += kGroup) {
      std::array<Real, kGroup> factors{};
      for (int k = 0; k < kGroup && first + k < batch.size(); ++k)
        factors[k] = static_cast<Real>(-batch[first + k].amount);
      simd::addFour(gradient.data(), factors, &found[first], gradient.size());
      co_await pace.spend(cost::inOrder(kGroup * gradient.size()));
    }
    for (const Change& change : batch) {
      if (change.final && cheapValues_) cache_->release(change.index);
    }
  }
}

template <class Real>
Task CachedGram<Real>::fetch(std::span<const Change> changes, std::vector<const Real*>& found, Pace& pace) {
  std::vector<Point<Real>> pivots;
  std::vector<Real*> empty;
  found.clear();
  for (const Change& change : changes) {
    Real* row = cache_->find(change.index);
    if (row == nullptr) {
      row = empty.emplace_back(cache_->add(change.index, found.size()));
      pivots.push_back(this->points()[change.index]);
    }
    found.push_back(row);
  }
  co_await rows_.computeBatch(pivots, empty, pace);
}

template <class Real>
Task CachedGram<Real>::focus(std::span<const int> members, Pace& pace) {
  members_ = members;
  if (!defersRows()) co_return;
  held_.clear();
  unheld_.clear();
  for (const int i : members) {
    if (held_.emplace_back(cheapValues_ ? nullptr : cache_->find(i)) == nullptr) unheld_.push_back(i);
  }
  co_await PointGram<Real>::focus(unheld_, pace);
}

template <class Real>
double CachedGram<Real>::blockRow(int i, Real* row) {
  double work = cost::scattered(members_.size());
  Real* full = defersRows() && cheapValues_ ? nullptr : cache_->find(i);
  if (full == nullptr) {
    if (defersRows()) return work + assembleRow(i, row);
    // The variable is about to change, so its full row will be needed anyway.
    full = cache_->add(i, 0);
    rows_.compute(this->points()[i], full);
    work += rows_.width() * rows_.workPerValue(this->points()[i]);
  }
  if (members_.size() == this->points().size()) {
    std::copy_n(full, members_.size(), row);
  } else {
    for (const int member : members_) *row++ = full[member];
  }
  return work;
}

template <class Real>
double CachedGram<Real>::assembleRow(int i, Real* row) {
  const double work = PointGram<Real>::blockRow(i, row);
  // From the end, so that the computed values spread out in place.
  for (int k = members_.size(), computed = unheld_.size(); k > computed;) {
    --k;
    row[k] = held_[k] != nullptr ? held_[k][i] : row[--computed];
  }
  return work;
}

template class CachedGram<float>;
template class CachedGram<double>;

}  // namespace hingelab
