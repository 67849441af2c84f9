#include "hingelab/kernel/kernel_rows.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "hingelab/core/simd.h"

namespace hingelab {
namespace {

constexpr int kTileBytes = 24 << 10;
constexpr int kProcessorCacheBytes = 512 << 10;

// What it costs to turn a product into a kernel value.
constexpr double kVectorExponential = 8;
constexpr double kKernelCall = 2 * cost::kVisit;

/// Panels store zeros too. They are the faster down to a few nonzeros in a hundred, but large ones must earn their
/// memory.
bool suitsPanels(double nonzeros, double entries) { return nonzeros >= entries * (entries < 8e6 ? 0.035 : 0.15); }

}  // namespace

template <class Real>
KernelRows<Real>::KernelRows(const Frame& frame, std::vector<Point<Real>> points)
    : frame_(frame), points_(std::move(points)), halfNorms_(simd::roundUp(points_.size(), Panels<Real>::kWidth), 0) {}

template <class Real>
Task KernelRows<Real>::arrange(double largestHalfNorm, Pace& pace) {
  const int count = static_cast<int>(points_.size());
  double nonzeros = 0;
  for (int i = 0; i < count; ++i) {
    nonzeros += points_[i].size;
    halfNorms_[i] = points_[i].halfNorm;
  }
  const bool tooFar = frame_.kernel().radial() && largestHalfNorm > kFarthestForProducts;
  if (tooFar && std::is_same_v<Real, double>) co_return;
  if (suitsPanels(nonzeros, 1.0 * width() * frame_.axes())) {
    panels_.emplace(count, frame_.axes());
  } else {
    postings_.emplace(points_, frame_.axes());
  }
  for (int i = 0; i < count; ++i) {
    panels_ ? panels_->add(i, points_[i]) : postings_->add(i, points_[i]);
    co_await pace.spend(cost::scattered(points_[i].size));
  }
}

template <class Real>
bool KernelRows<Real>::prefersBatches() const {
  return panelBytes() > kProcessorCacheBytes;
}

template <class Real>
double KernelRows<Real>::workPerValue(const Point<Real>& pivot) const {
  const double products =
      panels_ ? pivot.size * sizeof(Real) / 4.0 : (postings_ ? pivot.size : cost::kVisit * pivot.size);
  return products + (frame_.kernel().radial() ? kVectorExponential : kKernelCall);
}

template <class Real>
Task KernelRows<Real>::computeBatch(std::span<const Point<Real>> pivots, std::span<Real* const> rows,
                                    Pace& pace) const {
  if (pivots.empty()) co_return;
  // Each tile of points is read from memory once, and meets every pivot while it is in the cache.
  const int fitting = kTileBytes / sizeof(Real) / std::max(frame_.axes(), 1);
  // A cheap pivot needs a longer run, or it mostly waits for the start of its row.
  const int shortest = static_cast<int>(std::min(256.0, 4000 / workPerValue(pivots[0])));
  const int tile = prefersBatches() ? simd::roundUp(std::max({fitting, shortest, 1}), Panels<Real>::kWidth) : width();
  for (int first = 0; first < width(); first += tile) {
    const int last = std::min(first + tile, width());
    if (prefersBatches() && pivots.size() > 4) panels_->preload(first, last);
    for (int p = 0; p < pivots.size(); ++p) {
      computePart(pivots[p], first, last, rows[p]);
      co_await pace.spend((last - first) * workPerValue(pivots[p]));
    }
  }
}

template <class Real>
void KernelRows<Real>::computePart(const Point<Real>& pivot, int first, int last, Real* row) const {
  if (frame_.kernel().radial() && !(pivot.halfNorm < std::numeric_limits<Real>::max() / 4)) {
    // Only a query can be this far from every point, and its products would overflow.
    std::fill(row + first, row + last, 0);
    return;
  }
  if (panels_) {
    panels_->products(pivot, first, last, row);
  } else if (postings_) {
    postings_->products(pivot, {row, row + last});
  } else if constexpr (std::is_same_v<Real, double>) {
    // A query may have coordinates on no axis, which only its norm counts.
    const double beyond =
        pivot.halfNorm - std::inner_product(pivot.values, pivot.values + pivot.size, pivot.values, 0.0) / 2;
    for (int i = 0; i < points_.size(); ++i) {
      const Row point{points_[i].values, points_[i].axes, points_[i].size};
      row[i] = std::exp2(-squaredDistance({pivot.values, pivot.axes, pivot.size}, point) / 2 - beyond);
    }
    return;
  }
  applyKernel(pivot, first, last, row);
}

template <class Real>
void KernelRows<Real>::applyKernel(const Point<Real>& pivot, int first, int last, Real* row) const {
  const Kernel& kernel = frame_.kernel();
  if (kernel.linear()) return;
  if (!kernel.radial()) {
    for (int i = first; i < std::min<int>(last, points_.size()); ++i) {
      row[i] = static_cast<Real>(kernel.ofProduct(row[i] + (points_[i].bias + pivot.bias)));
    }
    return;
  }
  const simd::Vector<Real> own(pivot.halfNorm);
  const Real* halfNorms = halfNorms_.data();
  for (int i = first; i < last; i += simd::kLanes<Real>) {
    simd::store(row + i, simd::exp2(simd::load(row + i) - (simd::load(halfNorms + i) + own)));
  }
}

template class KernelRows<float>;
template class KernelRows<double>;

}  // namespace hingelab
