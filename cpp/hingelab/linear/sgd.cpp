#include "hingelab/linear/sgd.h"

#include <algorithm>
#include <cmath>

namespace hingelab {
namespace {

/// An axis that fewer rows than this use has a mean that is small beside its spread, and is not worth centring.
constexpr double kLeastShareToCentre = 1.0 / 16;

/// The rows of a batch seldom meet on such an axis, so their steps do not add up there, and may be longer.
constexpr double kWeightOfRareAxis = 1.0 / 8;

constexpr double kBatchesRemembered = 100;

/// The default rate grows fiftyfold at most.
constexpr double kLeastPullingShare = 0.02;

}  // namespace

Sgd::Sgd(const Samples& samples, const Hinge& hinge, int batchSize, Planes& planes)
    : samples_(samples),
      hinge_(hinge),
      batchSize_(batchSize),
      planes_(planes),
      centreScores_(planes.stride()),
      scratch_(planes.stride()),
      amounts_(table(batchSize, planes.stride())) {}

Task Sgd::prepare(Pace& pace) {
  for (const double cost : samples_.costs) totalCost_ += cost;
  std::vector<double> mean(planes_.axes());
  std::vector<double> squares(planes_.axes());
  std::vector<int> users(planes_.axes());
  for (int i = 0; i < samples_.size(); ++i) {
    const Point<double> point = samples_.points[i];
    const double share = samples_.costs[i] / totalCost_;
    point.addTo(mean.data(), share);
    for (int n = 0; n < point.size; ++n) {
      ++users[point.axes[n]];
      squares[point.axes[n]] += share * point.values[n] * point.values[n];
    }
    co_await pace.spend(12.0 * point.size + 20);
  }
  for (int axis = 0; axis < planes_.axes(); ++axis) {
    const bool rare = users[axis] < kLeastShareToCentre * samples_.size();
    spread_ += rare ? kWeightOfRareAxis * squares[axis] : squares[axis];
    if (rare) continue;
    centreAxes_.push_back(axis);
    centreValues_.push_back(mean[axis]);
    centreHalfNorm_ += mean[axis] * mean[axis] / 2;
  }
  spread_ -= 2 * centreHalfNorm_;
  if (!(spread_ > 1e-200)) spread_ = 1;
  planes_.score(centre(), centreScores_.data());
}

double Sgd::defaultRate(const Regularizer& regularizer) const {
  const double rate = 2 * hinge_.delta / (totalCost_ * spread_ * pullingShare_);
  return 1 / (1 / rate + regularizer.stiffness(totalCost_ * std::sqrt(spread_)));
}

Task Sgd::step(std::span<const int> batch, const Regularizer& regularizer, double rate, Pace& pace) {
  const int classes = samples_.classes;
  const double perCost = -rate * samples_.size() / batchSize_;
  pulling_.clear();
  for (const int i : batch) samples_.points[i].preload();
  for (const int i : batch) {
    double* scores = &amounts_[pulling_.size() * planes_.stride()];
    planes_.score(samples_.points[i], scores);
    if (hinge_.toSubgradient({scores, scores + classes}, samples_.labels[i], perCost * samples_.costs[i])) {
      pulling_.push_back(i);
    }
    co_await pace.spend(samples_.work(i));
  }

  pullingShare_ += (1.0 * pulling_.size() / batch.size() - pullingShare_) / kBatchesRemembered;
  pullingShare_ = std::max(pullingShare_, kLeastPullingShare);
  regularizer.shrink(planes_, rate * batch.size() / batchSize_);
  std::ranges::fill(scratch_, 0);
  for (int p = 0; p < pulling_.size(); ++p) {
    const double* amounts = &amounts_[p * planes_.stride()];
    planes_.add(samples_.points[pulling_[p]], amounts);
    for (int k = 0; k < classes; ++k) scratch_[k] -= amounts[k];
    co_await pace.spend(samples_.work(pulling_[p]));
  }
  if (!pulling_.empty()) planes_.add(centre(), scratch_.data());
  regularizer.project(planes_);

  // An intercept is measured in margins and has no regulariser, so it keeps its pace when the weights must slow down.
  const double interceptRate = 0.05 * hinge_.delta / (totalCost_ * pullingShare_) / defaultRate(regularizer);
  for (int k = 0; k < classes; ++k) centreScores_[k] -= interceptRate * scratch_[k];
  restoreCentreScores();
  co_await pace.spend(4.0 * classes * centreAxes_.size() + 300);
}

void Sgd::adopt(const Regularizer& regularizer) {
  planes_.settle();
  regularizer.project(planes_);
  restoreCentreScores();
}

Point<double> Sgd::centre() const {
  return {centreValues_.data(), centreAxes_.data(), static_cast<int>(centreAxes_.size()), centreHalfNorm_};
}

void Sgd::restoreCentreScores() {
  std::ranges::fill(planes_.intercepts, 0);
  planes_.score(centre(), scratch_.data());
  for (int k = 0; k < samples_.classes; ++k) planes_.intercepts[k] = centreScores_[k] - scratch_[k];
}

}  // namespace hingelab
