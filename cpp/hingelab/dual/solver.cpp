#include "hingelab/dual/solver.h"

#include <algorithm>
#include <cmath>

#include "hingelab/core/error.h"
#include "hingelab/core/simd.h"
#include "hingelab/dual/block.h"
#include "hingelab/dual/coordinate_descent.h"

namespace hingelab {
namespace {

constexpr int kRoundsBetweenReviews = 4;
constexpr int kMostIdleReviews = 5;
constexpr int kMostStepsForEachMember = 100;

/// A problem of this size is one block whatever its rows cost. A larger linear one starts with descent on w.
constexpr int kSmallProblem = 512;

/// With a large C, a small violation can leave a wide duality gap. This is the widest allowed, in tolerances.
constexpr double kWidestGap = 30;

/// Beyond these, residuals and gains leave the range of single precision.
constexpr double kWidestSpreadForSingle = 1e8;
constexpr double kLeastToleranceForSingle = 1e-7;

double standardDeviation(std::span<const double> values) {
  double mean = 0;
  for (const double value : values) mean += value / values.size();
  double variance = 0;
  for (const double value : values) variance += (value - mean) * (value - mean) / values.size();
  return std::sqrt(variance);
}

/// How large a block is worth making. A linear problem has about as many free variables as axes. With another kernel,
/// the full rows of a block's members should all fit in a cache of the default size.
int usefulMembers(const Frame& frame, int points) {
  if (frame.kernel().type == KernelType::Linear) return 2 * std::clamp(frame.axes(), 128, 512);
  return std::max(512, 50'000'000 / points);
}

std::vector<Change> changesBetween(std::span<const double> before, std::span<const double> after) {
  std::vector<Change> changes;
  for (int i = 0; i < after.size(); ++i) {
    if (after[i] != before[i]) changes.push_back({i, after[i] - before[i]});
  }
  return changes;
}

}  // namespace

DualSolver::DualSolver(const DualProblem& problem, KernelSpace& space, std::vector<double> start,
                       const DualSettings& settings)
    : problem_(problem),
      space_(space),
      settings_(settings),
      beta_(std::move(start)),
      settled_(problem.size()),
      residuals_(problem.target),
      targetSpread_(std::max(1.0, standardDeviation(problem.target))),
      goal_(settings.tolerance) {
  residuals_.resize(simd::roundUp(problem.size(), 4));
  problem.makeFeasible(beta_);
}

Task DualSolver::solve(Pace& pace) {
  firstIteration_ = pace.iterations();
  if (space_.frame().kernel().type == KernelType::Linear && problem_.size() > kSmallProblem && !problem_.hard) {
    co_await descendOnWeights(pace);
  }
  if (space_.single()) {
    if (targetSpread_ < kWidestSpreadForSingle && goal_ > kLeastToleranceForSingle) {
      co_await descend(space_.singleGram(), pace);
    }
    if (status_ != Status::Running) co_return;
    co_await space_.useDoublePrecision(pace);
  }
  co_await descend(space_.doubleGram(), pace);
}

Task DualSolver::descendOnWeights(Pace& pace) {
  CoordinateDescent descent(problem_, space_.doubleGram().points(), space_.frame().axes(), beta_);
  co_await descent.run(goal_ / 2, static_cast<int>(std::min(stepsLeft(pace), 1e9)), pace);
  problem_.makeFeasible(beta_);
}

Task DualSolver::recomputeResiduals(Pace& pace) {
  std::ranges::fill(settled_, 0);
  std::ranges::copy(problem_.target, residuals_.begin());
  const std::vector<Change> changes = changesBetween(settled_, beta_);
  if (changes.empty()) co_return;
  co_await space_.gram().subtract(changes, residuals_, pace);
  // A start can be worse than none: it may come from other data, or from a precision that was too coarse.
  if (!(evaluate(problem_, beta_, residuals_).dual > 0)) {
    std::ranges::fill(beta_, 0);
    std::ranges::copy(problem_.target, residuals_.begin());
  }
  settled_ = beta_;
}

template <class Real>
Task DualSolver::descend(GramOf<Real>& gram, Pace& pace) {
  co_await recomputeResiduals(pace);
  bestDual_ = -kInfinity;
  bestViolation_ = kInfinity;
  const bool whole = problem_.size() <= (gram.hasCheapRows() ? Block<Real>::kCapacity : kSmallProblem);
  WorkingSet set(problem_, beta_, std::min(Block<Real>::kCapacity, usefulMembers(space_.frame(), problem_.size())),
                 whole);
  Block<Real> block(problem_, gram, beta_);
  std::vector<Change> changes;
  for (int round = 1;; ++round) {
    set.choose(residuals_);
    co_await pace.spend(15.0 * problem_.size());
    const bool due = whole || round % kRoundsBetweenReviews == 0 || !(set.violation() >= goal_) || stepsLeft(pace) < 1;
    if (due && !review(set.violation(), pace)) co_return;

    // A part's own optimum is not the problem's, so it is solved only part of the way.
    const double tolerance = std::max(goal_ * 0.5, set.violation() * (whole ? 1e-4 : 0.1));
    const double mostSteps = std::min<double>(stepsLeft(pace), kMostStepsForEachMember * set.members().size());
    co_await block.solve(set, residuals_, tolerance, static_cast<int>(mostSteps), pace);

    changes.clear();
    for (const int i : set.members()) {
      if (beta_[i] != settled_[i]) changes.push_back({i, beta_[i] - settled_[i], problem_.atBound(i, beta_[i])});
      settled_[i] = beta_[i];
    }
    co_await gram.subtract(changes, residuals_, pace);
  }
}

bool DualSolver::review(double violation, Pace& pace) {
  const Evaluation now = evaluate(problem_, beta_, residuals_);
  const double noise = space_.gram().noise(beta_);
  const bool progressed = now.dual > bestDual_ + 1e-13 * std::abs(now.dual) || violation < 0.9 * bestViolation_;
  idleReviews_ = progressed ? 0 : idleReviews_ + 1;
  bestDual_ = std::max(bestDual_, now.dual);
  bestViolation_ = std::min(bestViolation_, violation);
  const bool stuck = idleReviews_ >= kMostIdleReviews;
  if (space_.single() && (stuck || !(noise < goal_ * targetSpread_ / 2))) return false;
  if (!std::isfinite(now.dual) || !std::isfinite(now.primal.value_or(0))) {
    fail(ErrorCode::Overflow, "The objective overflows. Lower C, set scaling to \"standard\", or use smaller targets.");
  }

  const double closeness = std::log(std::max(violation, goal_) / targetSpread_) / std::log(goal_ / targetSpread_);
  const double fraction = 0.6 * std::clamp(1 - now.relativeGap(), 0.0, 1.0) + 0.4 * std::clamp(closeness, 0.0, 1.0);
  pace.reportFraction(settings_.progressFrom + settings_.progressSpan * fraction);

  const bool gapIsNarrow =
      space_.frame().kernel().indefinite() || now.relativeGap() <= kWidestGap * settings_.tolerance;
  const bool withinTolerance = std::max(violation, space_.single() ? 0 : noise) < settings_.tolerance;
  const bool atLimitOfPrecision = stuck || (!space_.single() && violation <= noise);
  bool outOfBounds = false;
  for (int i = 0; problem_.hard && i < problem_.size(); ++i) outOfBounds |= problem_.atBound(i, beta_[i]);

  if (outOfBounds) {
    status_ = Status::NotSeparable;
  } else if (withinTolerance && (gapIsNarrow || atLimitOfPrecision || violation <= 0)) {
    status_ = Status::Converged;
  } else if (atLimitOfPrecision) {
    status_ = Status::Stalled;
  } else if (stepsLeft(pace) < 1) {
    status_ = Status::IterationLimit;
  } else if (violation < goal_) {
    goal_ = violation / 4;
  }
  return status_ == Status::Running;
}

DualSolution DualSolver::solution() const {
  std::vector<double> beta = beta_;
  std::vector<double> residuals = residuals_;
  if (status_ == Status::Running) {
    problem_.makeFeasible(beta);
    Pace unlimited;
    space_.gram().subtract(changesBetween(settled_, beta), residuals, unlimited).resume();
  } else if (status_ == Status::NotSeparable) {
    // The dual rises for ever along β. Its direction is the evidence: these points' hulls overlap.
    const double largest = std::ranges::max(beta);
    for (int i = 0; i < beta.size(); ++i) {
      beta[i] /= largest;
      residuals[i] = problem_.target[i] - (problem_.target[i] - residuals[i]) / largest;
    }
  }
  Evaluation evaluation = evaluate(problem_, beta, residuals);
  evaluation.intercept += space_.interceptShift(beta);
  return {std::move(beta), evaluation, status_};
}

}  // namespace hingelab
