#pragma once

#include <span>
#include <vector>

#include "hingelab/core/random.h"
#include "hingelab/dual/problem.h"
#include "hingelab/kernel/points.h"

namespace hingelab {

/// Dual coordinate descent for the linear kernel, with shrinking (Hsieh, Chang, Lin, Keerthi and Sundararajan, 2008).
/// It keeps w = Σβᵢxᵢ, so an update costs one row. An augmented Lagrangian stands in for Σβ = 0, which leaves the
/// intercept unpenalised. It comes near the optimum quickly, and hands over when it slows down. A step is one pass.
class CoordinateDescent {
 public:
  /// Passes change `beta` in place, and leave Σβ only near zero.
  CoordinateDescent(const DualProblem& problem, std::span<const Point<double>> points, int axes,
                    std::span<double> beta);

  Task run(double tolerance, int mostPasses, Pace& pace);

 private:
  Task sweep(Random& random, Pace& pace);

  /// Says whether the variable stays active.
  bool update(int i);

  const DualProblem& problem_;
  std::span<const Point<double>> points_;
  std::span<double> beta_;
  std::vector<double> weights_;
  std::vector<int> active_;
  double sum_ = 0;
  double multiplier_ = 0;
  double penalty_ = 0;
  // The worst KKT violations in I_up and I_low, in this pass and the last. They decide what is too far from moving to
  // look at again.
  double up_ = 0;
  double low_ = 0;
  double lastUp_ = kInfinity;
  double lastLow_ = kInfinity;
  double visited_ = 0;
};

}  // namespace hingelab
