#include "hingelab/kernel/panels.h"

#include <algorithm>
#include <array>

#include "hingelab/core/simd.h"

namespace hingelab {
namespace {

/// Half of the sixteen vector registers hold sums.
constexpr int kSums = 8;

}  // namespace

template <class Real>
Panels<Real>::Panels(int count, int axes) : axes_(axes) {
  values_.reserve(static_cast<std::size_t>(simd::roundUp(count, kWidth)) * axes);
}

template <class Real>
void Panels<Real>::add(int position, const Point<Real>& point) {
  constexpr int kStrip = kSums * simd::kLanes<Real>;
  if (position % kWidth == 0) {
    values_.resize(values_.size() + kWidth * axes_);
    std::fill(values_.end() - kWidth * axes_, values_.end(), Real{0});
  }
  Real* lane = values_.data() + position / kStrip * kStrip * axes_ + position % kStrip;
  for (int k = 0; k < point.size; ++k) lane[point.axes[k] * kStrip] = point.values[k];
}

template <class Real>
void Panels<Real>::products(const Point<Real>& pivot, int first, int last, Real* row) const {
  constexpr int kLanes = simd::kLanes<Real>;
  constexpr int kStrip = kSums * kLanes;
  const auto [values, axes, size, halfNorm, bias] = pivot;
  for (int start = first; start < last; start += kStrip) {
    const Real* strip = values_.data() + start * axes_;
    std::array<simd::Vector<Real>, kSums> sums;
    sums.fill(Real{0});
    for (int k = 0; k < size; ++k) {
      const simd::Vector<Real> value(values[k]);
      const Real* line = strip + axes[k] * kStrip;
      for (int s = 0; s < kSums; ++s) sums[s] += value * simd::load(line + s * kLanes);
    }
    for (int s = 0; s < kSums; ++s) simd::store(row + start + s * kLanes, sums[s]);
  }
}

template <class Real>
void Panels<Real>::preload(int first, int last) const {
  simd::preload(values_.data() + first * axes_, (last - first) * axes_);
}

template class Panels<float>;
template class Panels<double>;

}  // namespace hingelab
