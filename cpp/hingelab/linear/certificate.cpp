#include "hingelab/linear/certificate.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hingelab {

Certificate::Certificate(const HingeProgram& program, double delta, const Regularizer& regularizer)
    : planes(Eigen::VectorXd::Zero(program.unknowns())), program_(program), delta_(delta), regularizer_(regularizer) {}

Task Certificate::offerPlanes(Eigen::VectorXd z, Pace& pace) {
  double value = 0;
  for (int k = 0; k < program_.planes(); ++k) {
    auto weights = z.segment(program_.firstOf(k), program_.axes());
    if (regularizer_.capped()) weights *= std::min(1.0, regularizer_.radius / weights.norm());
    for (const double weight : weights) value += regularizer_.value(weight);
  }
  const std::vector<double>& costs = program_.costs();
  std::vector<double> margins(costs.size());
  co_await program_.multiply(z, margins, pace);
  for (int t = 0; t < costs.size(); ++t) value += costs[t] * std::max(delta_ - margins[t], 0.0);
  if (!(value < objective)) co_return;
  objective = value;
  planes = std::move(z);
}

Task Certificate::offerMultipliers(std::span<const double> multipliers, Pace& pace) {
  Eigen::VectorXd pull = Eigen::VectorXd::Zero(program_.unknowns());
  co_await program_.addPull(multipliers, pull, pace);
  double bound = delta_ * std::accumulate(multipliers.begin(), multipliers.end(), 0.0);
  double strongest = 0;
  for (int k = 0; k < program_.planes(); ++k) {
    const std::span<const double> onWeights(&pull[program_.firstOf(k)], program_.axes());
    for (const double entry : onWeights) strongest = std::max(strongest, std::abs(entry));
    // The pulls on an intercept cancel only up to rounding, which the bound must allow for.
    const int intercept = program_.interceptOf(k);
    bound -= regularizer_.conjugate(onWeights) + 2 * std::abs(pull[intercept]) * (delta_ + std::abs(planes[intercept]));
  }
  const bool onlyL1 = regularizer_.squared() == 0 && !regularizer_.capped();
  if (onlyL1) bound *= std::min(1.0, regularizer_.absolute() / strongest);
  lowerBound = std::max(lowerBound, bound);
}

}  // namespace hingelab
