#include "hingelab/dual/problem.h"

#include <algorithm>
#include <cmath>

namespace hingelab {
namespace {

/// The mean over the free variables or, with none, the middle of the interval that the conditions allow.
double chooseIntercept(const DualProblem& problem, std::span<const double> beta, std::span<const double> residuals) {
  double highestRise = -kInfinity;
  double lowestFall = kInfinity;
  double sum = 0;
  int freeCount = 0;
  for (int i = 0; i < problem.size(); ++i) {
    const double rise = residuals[i] + problem.riseOffset(i, beta[i]);
    highestRise = std::max(highestRise, rise);
    lowestFall = std::min(lowestFall, residuals[i] + problem.fallOffset(i, beta[i]));
    if (!problem.isFree(i, beta[i])) continue;
    sum += rise;
    ++freeCount;
  }
  return freeCount > 0 ? sum / freeCount : highestRise / 2 + lowestFall / 2;
}

}  // namespace

void DualProblem::makeFeasible(std::span<double> beta) const {
  double excess = 0;
  double mass = 0;
  for (int i = 0; i < size(); ++i) {
    beta[i] = std::clamp(beta[i], lower[i], upper[i]);
    excess += beta[i];
    mass += std::abs(beta[i]);
  }
  // Free variables give way first, since those at a bound probably belong there.
  for (const bool onlyFree : {true, false}) {
    for (int i = 0; i < size() && std::abs(excess) > 1e-14 * mass; ++i) {
      if (beta[i] == 0 || (beta[i] > 0) != (excess > 0) || (onlyFree && !isFree(i, beta[i]))) continue;
      const double given = std::abs(beta[i]) < std::abs(excess) ? beta[i] : excess;
      beta[i] -= given;
      excess -= given;
    }
  }
}

double Evaluation::relativeGap() const {
  if (!primal) return 1;
  return *primal > 0 ? (*primal - dual) / *primal : 0;
}

Evaluation evaluate(const DualProblem& problem, std::span<const double> beta, std::span<const double> residuals) {
  Evaluation result{.intercept = chooseIntercept(problem, beta, residuals)};
  double gain = 0;
  double loss = 0;
  double smallestMargin = kInfinity;
  for (int i = 0; i < problem.size(); ++i) {
    // Σβ = 0, so the intercept drops out of these sums. Taking it off keeps their digits when the targets are large.
    const double error = residuals[i] - result.intercept;
    result.squaredNorm += beta[i] * (problem.target[i] - residuals[i]);
    gain += beta[i] * (problem.target[i] - result.intercept) - problem.epsilon * std::abs(beta[i]);
    loss += problem.upper[i] * std::max(0.0, error - problem.epsilon) -
            problem.lower[i] * std::max(0.0, -error - problem.epsilon);
    smallestMargin = std::min(smallestMargin, 1 - problem.target[i] * error);
  }
  result.dual = gain - result.squaredNorm / 2;
  if (!problem.hard) {
    result.primal = result.squaredNorm / 2 + loss;
  } else if (smallestMargin > 0) {
    result.primal = result.squaredNorm / 2 / smallestMargin / smallestMargin;
  }
  return result;
}

}  // namespace hingelab
