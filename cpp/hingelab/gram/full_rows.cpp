#include "hingelab/gram/full_rows.h"

#include <algorithm>
#include <array>

#include "hingelab/core/simd.h"

namespace hingelab {
namespace {

/// Rows are added to the gradient this many at a time. Only the last batch may end in a smaller group, so the sums
/// round the same way however the batches are cut.
constexpr int kGroup = 4;

}  // namespace

template <class Real>
FullRows<Real>::FullRows(const Frame& frame, std::span<const Point<Real>> points, ColumnRange columns,
                         const Lattice* lattice, const Tuning& tuning)
    : points_(points),
      rows_(frame, {points.begin() + columns.first, points.begin() + columns.last}, lattice, tuning.layout),
      tuning_(tuning.cache) {}

template <class Real>
Task FullRows<Real>::arrange(double cacheBytes, ClassRows<Real>* classRows, Pace& pace) {
  co_await rows_.arrange(std::ranges::max(points_, {}, &Point<Real>::halfNorm).halfNorm, pace);
  if (rows_.hasPanels()) classRows_ = classRows;
  double work = 0;
  for (const Point<Real>& point : points_) work += rows_.workPerValue(point);
  cheapValues_ = work < tuning_.cheapWork * points_.size();

  // Expensive rows are computed whole, in large batches. Cheap ones are computed a part at a time, and each part is
  // used at once, while it is still in the processor's cache.
  partWidth_ = cheapValues_ ? rows_.partWidth() : rows_.width();
  rowsAtOnce_ =
      simd::roundUp(cheapValues_ ? tuning_.spareBytes / sizeof(Real) / partWidth_ + 1 : tuning_.largestBatch, kGroup);
  if (cheapValues_) spareParts_.resize(rowsAtOnce_ * partWidth_);

  // Panels of sparse data can be larger than the data, so they count towards the cache.
  const double bytes = std::max(cacheBytes - rows_.panelBytes(), cacheBytes / 2);
  cache_ = std::make_unique<RowCache<Real>>(points_.size(), rows_.width(), bytes);
}

template <class Real>
Task FullRows<Real>::subtract(std::span<const Change> changes, std::span<double> gradient, int inUse, Pace& pace) {
  if (changes.empty()) co_return;
  update_.assign(gradient.size(), 0);
  // Mark the cached rows as recently used, so that the earlier changes do not evict the rows of the later ones.
  for (const Change& change : changes) cache_->find(change.index);
  std::vector<Needed> rows;
  while (!changes.empty()) {
    const int room = std::min(tuning_.largestBatch, cache_->capacity()) / kGroup * kGroup;
    const auto batch = changes.first(std::min<int>(changes.size(), room));
    changes = changes.subspan(batch.size());

    rows.clear();
    for (const Change& change : batch) {
      rows.push_back(reserve(change.index, worthKeeping(change), std::max<int>(inUse, rows.size())));
      rows.back().factor = static_cast<Real>(-change.amount);
    }
    for (ColumnRange part = partFrom(0); part.first < rows_.width(); part = partFrom(part.last)) {
      for (int k = 0; k < rows.size(); k += rowsAtOnce_) {
        co_await subtractPart(std::span(rows).subspan(k, std::min<int>(rowsAtOnce_, rows.size() - k)), part, pace);
      }
    }
    for (int k = 0; k < rows.size(); ++k) {
      if (classRows_ != nullptr && rows[k].row != nullptr) classRows_->remember(rows[k].index, rows[k].row);
      if (!worthKeeping(batch[k])) cache_->release(rows[k].index);
    }
  }
  simd::addScaled(gradient.data(), 1, update_.data(), static_cast<int>(gradient.size()));
}

template <class Real>
const Real* FullRows<Real>::fetch(int i, int inUse, double& work) {
  const auto [index, factor, row, lacking] = reserve(i, true, inUse);
  if (lacking.first == lacking.last) return row;
  rows_.computePart(points_[i], lacking.first, lacking.last, row + lacking.first);
  if (classRows_ != nullptr) classRows_->remember(i, row);
  work += rows_.width() * rows_.workPerValue(points_[i]);
  return row;
}

template <class Real>
bool FullRows<Real>::worthKeeping(const Change& change) const {
  return !change.final || !cheapValues_ || cache_->bytes() < tuning_.nearBytes;
}

template <class Real>
FullRows<Real>::Needed FullRows<Real>::reserve(int i, bool keep, int inUse) {
  if (Real* held = cache_->find(i)) return {.index = i, .row = held, .lacking = {0, 0}};
  Real* row = keep ? cache_->add(i, inUse) : nullptr;
  const bool shares = classRows_ != nullptr && row != nullptr;
  return {.index = i,
          .row = row,
          .lacking = shares ? classRows_->recall(i, {row, row + rows_.width()}) : ColumnRange{0, rows_.width()}};
}

template <class Real>
Task FullRows<Real>::subtractPart(std::span<const Needed> rows, ColumnRange part, Pace& pace) {
  const int count = static_cast<int>(rows.size());
  const auto partOf = [&](int k) {
    return rows[k].row != nullptr ? rows[k].row + part.first : &spareParts_[k * partWidth_];
  };
  pivots_.clear();
  emptyParts_.clear();
  for (int k = 0; k < count; ++k) {
    if (part.first < rows[k].lacking.first || part.first >= rows[k].lacking.last) continue;
    pivots_.push_back(points_[rows[k].index]);
    emptyParts_.push_back(partOf(k));
  }
  if (!pivots_.empty()) co_await rows_.computeBatch(pivots_, part.first, part.last, emptyParts_, pace);

  for (int k = 0; k < count; k += kGroup) {
    std::array<Real, kGroup> factors{};
    std::array<const Real*, kGroup> parts{};
    for (int g = 0; g < kGroup; ++g) {
      if (k + g < count) factors[g] = rows[k + g].factor;
      parts[g] = partOf(std::min(k + g, count - 1));
    }
    simd::addFour(&update_[part.first], factors, parts.data(), std::min<int>(part.last, update_.size()) - part.first);
    co_await pace.spend(cost::inOrder(kGroup * (part.last - part.first)));
  }
}

template <class Real>
ColumnRange FullRows<Real>::partFrom(int first) const {
  const ColumnRange mixed = classRows_ != nullptr ? classRows_->mixedPanel() : ColumnRange{};
  const int edge = first < mixed.first ? mixed.first : (first < mixed.last ? mixed.last : rows_.width());
  return {first, std::min(first + partWidth_, edge)};
}

template class FullRows<float>;
template class FullRows<double>;

}  // namespace hingelab
