#include "hingelab/dual/coordinate_descent.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hingelab {
namespace {

/// The weight of (Σβ)², against a row's own curvature. More would shorten every step.
constexpr double kPenaltyShare = 0.05;

/// By then it has slowed down, and the block solver finishes sooner.
constexpr double kMostVisitsForEachRow = 40;

/// For each row, before those that were set aside are looked at again.
constexpr double kVisitsBetweenChecks = 4;

/// A variable at its bound is set aside once it is this share of the steepest slope away from moving.
constexpr double kShrinkingShare = 0.03;

/// A pass takes short runs of neighbouring rows in random order, since memory is slow to reach rows one by one.
constexpr int kLongestRun = 16;
constexpr int kFewestRuns = 1000;

constexpr int kSetAside = -1;

}  // namespace

CoordinateDescent::CoordinateDescent(const DualProblem& problem, std::span<const Point<double>> points, int axes,
                                     std::span<double> beta)
    : problem_(problem), points_(points), beta_(beta), weights_(axes) {}

Task CoordinateDescent::run(double tolerance, int mostPasses, Pace& pace) {
  const int count = problem_.size();
  for (int i = 0; i < count; ++i) {
    if (beta_[i] != 0) points_[i].addTo(weights_.data(), beta_[i]);
    penalty_ += kPenaltyShare * points_[i].halfNorm / count;
    multiplier_ += problem_.target[i] / count;
    co_await pace.spend(cost::inOrder(points_[i].size));
  }
  if (penalty_ == 0) co_return;

  Random random(0);
  const double mostVisits = kMostVisitsForEachRow * count;
  // A shrunken problem is worth solving only a little further than the whole one is known to be solved.
  double goal = kInfinity;
  double visitsAtLastCheck = 0;
  for (int pass = 0; pass < mostPasses && visited_ < mostVisits; ++pass) {
    co_await pace.beforeStep();
    const bool whole = up_ + low_ < goal || visited_ - visitsAtLastCheck > kVisitsBetweenChecks * count;
    if (whole) {
      active_.resize(count);
      std::iota(active_.begin(), active_.end(), 0);
      visitsAtLastCheck = visited_;
    }
    co_await sweep(random, pace);
    pace.countSteps(1);
    if (!whole) continue;
    if (up_ + low_ < tolerance) break;
    goal = std::max(tolerance / 2, 0.1 * (up_ + low_));
  }
}

Task CoordinateDescent::sweep(Random& random, Pace& pace) {
  up_ = low_ = 0;
  visited_ += active_.size() + 10;
  const int count = static_cast<int>(active_.size());
  const int length = std::clamp(count / kFewestRuns, 1, kLongestRun);
  std::vector<int> runs((count + length - 1) / length);
  std::iota(runs.begin(), runs.end(), 0);
  random.shuffle(runs);
  for (const int run : runs) {
    const std::span<int> members = std::span(active_).subspan(run * length, std::min(length, count - run * length));
    // Once most rows are set aside, those of a run lie far apart.
    if (4 * count < problem_.size()) {
      for (const int i : members) points_[i].preload();
    }
    for (int& i : members) {
      const double work = cost::scattered(points_[i].size) + 2 * cost::kVisit;
      if (!update(i)) i = kSetAside;
      co_await pace.spend(work);
    }
  }
  std::erase(active_, kSetAside);
  multiplier_ += penalty_ * sum_;
  lastUp_ = up_;
  lastLow_ = low_;
}

bool CoordinateDescent::update(int i) {
  const Point<double>& point = points_[i];
  const double beta = beta_[i];
  const double slope = problem_.target[i] - point.dot(weights_.data()) - (multiplier_ + penalty_ * sum_);
  const double up = slope + problem_.upOffset(i, beta);
  const double low = -(slope + problem_.lowOffset(i, beta));
  if (up <= 0 && low <= 0) return up >= -kShrinkingShare * lastLow_ || low >= -kShrinkingShare * lastUp_;

  up_ = std::max(up_, up);
  low_ = std::max(low_, low);
  const double curvature = 2 * point.halfNorm + penalty_;
  beta_[i] = up > 0 ? std::min(beta + up / curvature, problem_.ceiling(i, beta))
                    : std::max(beta - low / curvature, problem_.floor(i, beta));
  point.addTo(weights_.data(), beta_[i] - beta);
  sum_ += beta_[i] - beta;
  return true;
}

}  // namespace hingelab
