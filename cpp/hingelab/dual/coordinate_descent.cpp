#include "hingelab/dual/coordinate_descent.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "hingelab/core/random.h"
#include "hingelab/core/tune.h"

namespace hingelab {

CoordinateDescent::CoordinateDescent(const DualProblem& problem, std::span<const Point<double>> points, int axes,
                                     std::span<double> beta)
    : problem_(problem), points_(points), beta_(beta), weights_(axes) {}

Task CoordinateDescent::run(double tolerance, int mostPasses, Pace& pace) {
  const int count = problem_.size();
  for (int i = 0; i < count; ++i) {
    if (beta_[i] != 0) points_[i].addTo(weights_.data(), beta_[i]);
    penalty_ += tune(5, 0.2) * points_[i].halfNorm / count;
    multiplier_ += problem_.target[i] / count;
    co_await pace.spend(4.0 * points_[i].size + 20);
  }
  if (penalty_ == 0) co_return;

  Random random(0);
  const double mostVisits = tune(6, 60) * count;
  // A shrunken problem is worth solving only a little further than the whole one is known to be solved.
  double goal = kInfinity;
  double visitsAtLastCheck = 0;
  for (int pass = 0; pass < mostPasses && visited_ < mostVisits; ++pass) {
    co_await pace.beforeStep();
    const bool whole = rise_ + fall_ < goal || visited_ - visitsAtLastCheck > tune(8, 10) * count;
    if (whole) {
      active_.resize(count);
      std::iota(active_.begin(), active_.end(), 0);
      visitsAtLastCheck = visited_;
    }
    random.shuffle(active_);
    co_await sweep(pace);
    pace.countSteps(1);
    gCount[4]++;
    if (!whole) continue;
    gCount[5]++;
    if (rise_ + fall_ < tolerance) break;
    goal = std::max(tolerance / 2, tune(7, 0.03) * (rise_ + fall_));
  }
  gCount[6] += visited_ / count;
}

Task CoordinateDescent::sweep(Pace& pace) {
  rise_ = fall_ = 0;
  visited_ += active_.size() + 10;
  int kept = 0;
  for (const int i : active_) {
    if (update(i)) active_[kept++] = i;
    co_await pace.spend(15.0 * points_[i].size + 100);
  }
  active_.resize(kept);
  multiplier_ += penalty_ * sum_;
  lastRise_ = rise_;
  lastFall_ = fall_;
}

bool CoordinateDescent::update(int i) {
  const Point<double>& point = points_[i];
  const double beta = beta_[i];
  const double residual = problem_.target[i] - point.dot(weights_.data()) - (multiplier_ + penalty_ * sum_);
  const double rise = residual + problem_.riseOffset(i, beta);
  const double fall = -(residual + problem_.fallOffset(i, beta));
  if (rise <= 0 && fall <= 0) return rise >= -tune(9, 1) * lastFall_ || fall >= -tune(9, 1) * lastRise_;

  rise_ = std::max(rise_, rise);
  fall_ = std::max(fall_, fall);
  const double curvature = 2 * point.halfNorm + penalty_;
  beta_[i] = rise > 0 ? std::min(beta + rise / curvature, problem_.ceiling(i, beta))
                      : std::max(beta - fall / curvature, problem_.floor(i, beta));
  point.addTo(weights_.data(), beta_[i] - beta);
  sum_ += beta_[i] - beta;
  return true;
}

}  // namespace hingelab
