#include "hingelab/dual/gram.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hingelab {

template <class Real>
GramOf<Real>::GramOf(const Frame& frame, std::vector<Point<Real>> points) : frame_(frame), points_(std::move(points)) {
  for (const Point<Real>& point : points_) largestHalfNorm_ = std::max<double>(largestHalfNorm_, point.halfNorm);
  largestValue_ = frame.kernel().bound(2 * largestHalfNorm_);
  // The solver multiplies two such values, so half the exponent's range is all that it can use.
  constexpr double kLargestUsable = 1e150;
  if (!(largestValue_ < kLargestUsable && largestHalfNorm_ < kLargestUsable)) frame.kernel().failOverflow();
}

template <class Real>
Real GramOf<Real>::diagonal(int i) const {
  const Kernel& kernel = frame_.kernel();
  return kernel.type == KernelType::Rbf ? 1 : static_cast<Real>(kernel.ofScaledProduct(2 * points_[i].halfNorm));
}

template <class Real>
double GramOf<Real>::noise(std::span<const double> beta) const {
  const Kernel& kernel = frame_.kernel();
  // An RBF value is as wrong as its exponent, which is a difference of numbers as large as the norms.
  const bool usesNorms = kernel.type == KernelType::Rbf && largestHalfNorm_ <= kFarthestForProducts;
  double sum = 0;
  for (int i = 0; i < beta.size(); ++i) {
    if (beta[i] == 0) continue;
    const double halfNorm = points_[i].halfNorm;
    const double size = usesNorms ? 1 + halfNorm : std::sqrt(kernel.bound(2 * halfNorm) * largestValue_);
    sum += (beta[i] * size) * (beta[i] * size);
  }
  return std::numeric_limits<Real>::epsilon() / 2 * std::sqrt(sum);
}

template <class Real>
Task GramOf<Real>::focus(std::span<const int> members, Pace& pace) {
  std::vector<Point<Real>> chosen(members.size());
  for (int k = 0; k < members.size(); ++k) chosen[k] = points_[members[k]];
  block_ = std::make_unique<KernelRows<Real>>(frame_, std::move(chosen));
  co_await block_->arrange(largestHalfNorm_, pace);
}

template <class Real>
double GramOf<Real>::blockRow(int i, Real* row) {
  block_->compute(points_[i], row);
  return block_->width() * block_->workPerValue(points_[i]);
}

template class GramOf<float>;
template class GramOf<double>;

}  // namespace hingelab
