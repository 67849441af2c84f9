#include "hingelab/dual/space.h"

#include "hingelab/dual/cached_gram.h"
#include "hingelab/dual/linear_gram.h"

namespace hingelab {
namespace {

/// Past this ½‖x‖², a single-precision RBF value has fewer than four digits.
constexpr double kFarthestForSingle = 1000;

}  // namespace

KernelSpace::KernelSpace(const Matrix& matrix, std::vector<int> rows, const Kernel& kernel, double cacheBytes)
    : matrix_(matrix),
      rows_(std::move(rows)),
      frame_(matrix, rows_, kernel),
      cacheBytes_(cacheBytes),
      single_(kernel.type == KernelType::Rbf) {}

Task KernelSpace::select(std::vector<int> points, Pace& pace) {
  if (points == selected_) co_return;
  selected_ = std::move(points);
  if (single_ && coarse_.points.size() == 0) {
    co_await coarse_.points.appendAll(frame_, matrix_, rows_, pace);
    single_ = coarse_.points.largestHalfNorm() < kFarthestForSingle;
  }
  co_await (single_ ? build(coarse_, pace) : useDoublePrecision(pace));
}

Task KernelSpace::useDoublePrecision(Pace& pace) {
  single_ = false;
  coarse_ = {};
  if (fine_.points.size() == 0) co_await fine_.points.appendAll(frame_, matrix_, rows_, pace);
  co_await build(fine_, pace);
}

template <class Real>
Task KernelSpace::build(Precision<Real>& precision, Pace& pace) {
  precision.gram.reset();
  std::vector<Point<Real>> points(selected_.size());
  for (int k = 0; k < selected_.size(); ++k) points[k] = precision.points[selected_[k]];
  if constexpr (std::is_same_v<Real, double>) {
    if (frame_.kernel().type == KernelType::Linear) {
      precision.gram = std::make_unique<LinearGram>(frame_, std::move(points));
      co_return;
    }
  }
  auto gram = std::make_unique<CachedGram<Real>>(frame_, std::move(points));
  co_await gram->arrange(cacheBytes_, pace);
  precision.gram = std::move(gram);
}

double KernelSpace::interceptShift(std::span<const double> beta) const {
  if (frame_.kernel().type != KernelType::Linear) return 0;
  double shift = 0;
  for (int i = 0; i < beta.size(); ++i) {
    if (beta[i] != 0) shift -= beta[i] * fine_.gram->points()[i].dot(frame_.origin().data());
  }
  return shift;
}

}  // namespace hingelab
