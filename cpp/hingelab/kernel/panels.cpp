#include "hingelab/kernel/panels.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "hingelab/core/simd.h"

namespace hingelab {
namespace {

/// Half of the sixteen vector registers hold sums.
constexpr int kSums = 8;

template <class Real>
struct PlainArithmetic {
  using Sum = simd::Vector<Real>;
  static Sum multiply(Sum a, Sum b) { return a * b; }
  static Sum finish(Sum sum) { return sum; }
};

struct PackedArithmetic {
  using Sum = simd::Vector<std::int32_t>;
  float squaredStep;

  static Sum multiply(simd::Vector<float> a, simd::Vector<float> b) {
    return simd::dotPairs(xsimd::bitwise_cast<std::int32_t>(a), xsimd::bitwise_cast<std::int32_t>(b));
  }
  [[nodiscard]] simd::Vector<float> finish(Sum sum) const { return xsimd::to_float(sum) * squaredStep; }
};

}  // namespace

template <class Real>
Panels<Real>::Panels(int count, int axes, Real squaredStep) : axes_(axes), squaredStep_(squaredStep) {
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
template <class Work>
void Panels<Real>::withArithmetic(Work work) const {
  if constexpr (std::is_same_v<Real, float>) {
    if (squaredStep_ != 0) return work(PackedArithmetic{squaredStep_});
  }
  work(PlainArithmetic<Real>{});
}

template <class Real>
void Panels<Real>::products(const Point<Real>& pivot, int first, int last, Real* part) const {
  constexpr int kLanes = simd::kLanes<Real>;
  constexpr int kStrip = kSums * kLanes;
  withArithmetic([&]<class Arithmetic>(Arithmetic arithmetic) {
    const auto [values, axes, size, halfNorm, bias] = pivot;
    for (int start = first; start < last; start += kStrip) {
      const Real* strip = values_.data() + start * axes_;
      std::array<typename Arithmetic::Sum, kSums> sums;
      sums.fill(0);
      for (int k = 0; k < size; ++k) {
        const simd::Vector<Real> value(values[k]);
        const Real* line = strip + axes[k] * kStrip;
        for (int s = 0; s < kSums; ++s) sums[s] += Arithmetic::multiply(value, simd::load(line + s * kLanes));
      }
      for (int s = 0; s < kSums; ++s) simd::store(part + start - first + s * kLanes, arithmetic.finish(sums[s]));
    }
  });
}

template <class Real>
void Panels<Real>::productsOfTwo(const Real* both, int first, int last, Real* const* parts) const {
  constexpr int kLanes = simd::kLanes<Real>;
  constexpr int kStrip = kSums * kLanes;
  constexpr int kEach = kSums / 2;
  withArithmetic([&]<class Arithmetic>(Arithmetic arithmetic) {
    const Real* const end = both + 2 * axes_;
    for (int start = first; start < last; start += kEach * kLanes) {
      const Real* line = values_.data() + (start & -kStrip) * axes_ + (start & (kStrip - 1));
      std::array<typename Arithmetic::Sum, kSums> sums;
      sums.fill(0);
      for (const Real* values = both; values < end; values += 2, line += kStrip) {
        for (int s = 0; s < kSums; ++s) {
          sums[s] += Arithmetic::multiply(simd::Vector<Real>(values[s / kEach]), simd::load(line + s % kEach * kLanes));
        }
      }
      for (int s = 0; s < kSums; ++s)
        simd::store(parts[s / kEach] + start - first + s % kEach * kLanes, arithmetic.finish(sums[s]));
    }
  });
}

template <class Real>
void Panels<Real>::preload(int first, int last) const {
  simd::preload(values_.data() + first * axes_, (last - first) * axes_);
}

template class Panels<float>;
template class Panels<double>;

}  // namespace hingelab
