#include "hingelab/dual/block.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "hingelab/core/random.h"
#include "hingelab/core/simd.h"
#include "hingelab/dual/newton.h"

namespace hingelab {
namespace {

/// Stands for an infinite offset, since simd::Largest needs finite values.
template <class Real>
constexpr Real kBarred = std::numeric_limits<Real>::max() / 4;

constexpr double kWorkBetweenPauses = 1e6;

/// Newton steps get one unit of work for this many that pair updates have had, so they cost little where they do not
/// help.
constexpr double kPairWorkForNewton = 4;

/// Bounds the memory of a Newton step, and the time between its pauses.
constexpr int kMostInNewtonStep = 768;

/// Equal points have no curvature between them, and rounding can make it negative.
template <class Real>
Real leastCurvature(Real diagonal) {
  return static_cast<Real>(1e-14 * std::abs(diagonal) + 1e-100);
}

}  // namespace

template <class Real>
Block<Real>::Block(const DualProblem& problem, GramOf<Real>& gram, std::span<double> beta)
    : problem_(problem), gram_(gram), beta_(beta) {}

template <class Real>
Task Block<Real>::solve(const WorkingSet& set, std::span<const double> residuals, double tolerance, int mostSteps,
                        Pace& pace) {
  co_await gram_.focus(set.members(), pace);
  load(set, residuals);
  tolerance_ = static_cast<Real>(tolerance);
  for (int steps = 0; !solved_ && steps < mostSteps;) {
    co_await pace.beforeStep();
    int taken = 1;
    if (newtonIsDue()) {
      co_await takeNewtonStep(pace);
    } else {
      taken = updatePairs(pace.allowedSteps(mostSteps - steps));
    }
    steps += taken;
    pace.countSteps(taken);
    co_await pace.spend(std::exchange(work_, 0));
  }
}

template <class Real>
void Block<Real>::load(const WorkingSet& set, std::span<const double> residuals) {
  members_ = set.members();
  const int size = static_cast<int>(members_.size());
  width_ = simd::roundUp(size, 2 * simd::kLanes<Real>);
  residuals_.assign(width_, 0);
  riseOffsets_.assign(width_, -kBarred<Real>);
  fallOffsets_.assign(width_, kBarred<Real>);
  diagonal_.assign(width_, 0);
  rows_.assign(size, nullptr);
  storedRows_ = 0;
  storage_.reserve(size * simd::roundUp(size, Panels<Real>::kWidth));
  freeCount_ = 0;
  for (int k = 0; k < size; ++k) {
    const int i = members_[k];
    // Only differences of residuals matter, and single precision keeps more of them around zero.
    residuals_[k] = static_cast<Real>(residuals[i] - set.centre());
    diagonal_[k] = gram_.diagonal(i);
    freeCount_ += problem_.isFree(i, beta_[i]) ? 1 : 0;
    assign(k, beta_[i]);
  }
  subtract(0, diagonal_.data(), diagonal_.data());
  solved_ = false;
}

template <class Real>
const Real* Block<Real>::row(int k) {
  if (rows_[k] == nullptr) {
    const int stride = simd::roundUp(width_, Panels<Real>::kWidth);
    // Within the room that `load` reserved, so earlier rows do not move.
    storage_.resize(std::max<std::size_t>(storage_.size(), (storedRows_ + 1) * stride));
    rows_[k] = storage_.data() + storedRows_++ * stride;
    work_ += gram_.blockRow(members_[k], rows_[k]);
    std::fill(rows_[k] + members_.size(), rows_[k] + width_, 0);
  }
  return rows_[k];
}

template <class Real>
void Block<Real>::assign(int k, double value) {
  const int i = members_[k];
  freeCount_ += static_cast<int>(problem_.isFree(i, value)) - static_cast<int>(problem_.isFree(i, beta_[i]));
  beta_[i] = value;
  riseOffsets_[k] = static_cast<Real>(std::max<double>(problem_.riseOffset(i, value), -kBarred<Real>));
  fallOffsets_[k] = static_cast<Real>(std::min<double>(problem_.fallOffset(i, value), kBarred<Real>));
}

template <class Real>
int Block<Real>::updatePairs(int count) {
  int taken = 0;
  for (; taken < count && work_ < kWorkBetweenPauses && !newtonIsDue(); ++taken) {
    const int up = rising_;
    const Real* upRow = row(up);
    const int down = choosePartner(upRow);
    if (solved_) break;

    const double slope = (residuals_[up] + riseOffsets_[up]) - (residuals_[down] + fallOffsets_[down]);
    const double curvature = std::max(diagonal_[up] + diagonal_[down] - 2 * upRow[down], leastCurvature(diagonal_[up]));
    const double upBeta = beta_[members_[up]];
    const double downBeta = beta_[members_[down]];
    const double ceiling = problem_.ceiling(members_[up], upBeta);
    const double floor = problem_.floor(members_[down], downBeta);
    const double amount = std::min({slope / curvature, ceiling - upBeta, downBeta - floor});
    // A variable that misses its bound by rounding alone would count as free, and set the intercept.
    const double nearly = amount * (1 + 1e-13);
    assign(up, nearly >= ceiling - upBeta ? ceiling : upBeta + amount);
    assign(down, nearly >= downBeta - floor ? floor : downBeta - amount);
    subtract(static_cast<Real>(amount), upRow, row(down));

    const double stepWork = 1.5 * sizeof(Real) * width_ + 300;
    work_ += stepWork;
    newtonCredit_ += stepWork;
  }
  return taken;
}

/// The member whose fall, with that rise, lowers the objective most. Sets `solved_` if no pair is worth a step.
template <class Real>
int Block<Real>::choosePartner(const Real* risingRow) {
  using Vector = simd::Vector<Real>;
  const Vector rise(residuals_[rising_] + riseOffsets_[rising_]);
  const Vector ownDiagonal(diagonal_[rising_]);
  const Vector least(leastCurvature(diagonal_[rising_]));
  const Vector zero(Real{0});
  Vector steepest = zero;
  simd::Largest<Real> gains;
  for (int k = 0; k < width_; k += simd::kLanes<Real>) {
    const Vector slope = xsimd::max(zero, rise - (simd::load(&residuals_[k]) + simd::load(&fallOffsets_[k])));
    const Vector shared = simd::load(risingRow + k);
    const Vector curvature = xsimd::max(least, (ownDiagonal + simd::load(&diagonal_[k])) - (shared + shared));
    steepest = xsimd::max(steepest, slope);
    gains.take(slope * slope / curvature);
  }
  const int partner = std::min<int>(gains.position(), members_.size() - 1);
  solved_ = !(xsimd::reduce_max(steepest) >= tolerance_ && residuals_[partner] + fallOffsets_[partner] < rise.get(0));
  return partner;
}

/// residuals −= amount × (added − removed). The same pass finds the next member to rise.
template <class Real>
void Block<Real>::subtract(Real amount, const Real* added, const Real* removed) {
  Real* residuals = residuals_.data();
  const Real* offsets = riseOffsets_.data();
  simd::Largest<Real> rises;
  for (int k = 0, width = width_; k < width; k += simd::kLanes<Real>) {
    const auto residual = simd::load(residuals + k) - (simd::load(added + k) - simd::load(removed + k)) * amount;
    simd::store(residuals + k, residual);
    rises.take(residual + simd::load(offsets + k));
  }
  rising_ = std::min<int>(rises.position(), members_.size() - 1);
}

template <class Real>
bool Block<Real>::newtonIsDue() const {
  return freeCount_ > 2 &&
         newtonCredit_ > kPairWorkForNewton * NewtonStep::leastWork(std::min(freeCount_, kMostInNewtonStep));
}

template <class Real>
Task Block<Real>::takeNewtonStep(Pace& pace) {
  std::vector<int> free;
  for (int k = 0; k < members_.size(); ++k) {
    if (problem_.isFree(members_[k], beta_[members_[k]])) free.push_back(k);
  }
  if (free.size() > kMostInNewtonStep) {
    Random(newtonSteps_++).shuffle(free);
    free.resize(kMostInNewtonStep);
  }
  const int count = static_cast<int>(free.size());
  NewtonStep step(count);
  for (int a = 0; a < count; ++a) {
    const int k = free[a];
    const int i = members_[k];
    const Real* values = row(k);
    for (int b = 0; b < count; ++b) step.kernel(b, a) = values[free[b]];
    step.gain[a] = residuals_[k] + riseOffsets_[k];
    step.beta[a] = beta_[i];
    step.floor[a] = problem_.floor(i, beta_[i]);
    step.ceiling[a] = problem_.ceiling(i, beta_[i]);
    co_await pace.spend(std::exchange(work_, 0));
  }
  co_await step.take(std::numeric_limits<Real>::epsilon(), pace);
  newtonCredit_ = std::min(0.0, newtonCredit_ - kPairWorkForNewton * step.work);

  // The changes sum to zero, so each can be paired with the first member's row.
  for (int a = 0; a < count; ++a) {
    const double change = step.beta[a] - beta_[members_[free[a]]];
    assign(free[a], step.beta[a]);
    subtract(static_cast<Real>(change), row(free[a]), row(free[0]));
  }
}

template class Block<float>;
template class Block<double>;

}  // namespace hingelab
