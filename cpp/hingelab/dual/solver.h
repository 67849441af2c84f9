#pragma once

#include <cstdint>
#include <vector>

#include "hingelab/core/report.h"
#include "hingelab/dual/problem.h"
#include "hingelab/dual/space.h"

namespace hingelab {

struct DualSolution {
  std::vector<double> beta;
  Evaluation evaluation;
  Status status = Status::Running;
};

struct DualSettings {
  double tolerance = 0;
  double maxIterations = 0;
  /// The part of the whole fit that this machine is, for progress.
  double progressFrom = 0;
  double progressSpan = 1;
};

/// Solves a DualProblem in two levels, as ThunderSVM does (Wen, Shi, Li, He and Chen, 2018). Each round chooses a
/// working set, solves that block by itself, and then brings all the residuals up to date in one batch.
class DualSolver {
 public:
  /// The space must have the problem's points selected. `start` need not be feasible.
  DualSolver(const DualProblem& problem, KernelSpace& space, std::vector<double> start, const DualSettings& settings);

  Task solve(Pace& pace);

  /// The state so far. Call it only between steps, or at the end.
  [[nodiscard]] DualSolution solution() const;

 private:
  Task descendOnWeights(Pace& pace);
  Task recomputeResiduals(Pace& pace);

  /// Runs rounds until it sets a status, or finds single precision too coarse.
  template <class Real>
  Task descend(GramOf<Real>& gram, Pace& pace);

  /// Looks at the whole state, and says whether rounds should go on in this precision.
  bool review(double violation, Pace& pace);

  [[nodiscard]] double stepsLeft(const Pace& pace) const {
    return settings_.maxIterations - (pace.iterations() - firstIteration_);
  }

  const DualProblem& problem_;
  KernelSpace& space_;
  DualSettings settings_;
  std::vector<double> beta_;
  std::vector<double> settled_;  ///< The β that the residuals belong to.
  std::vector<double> residuals_;
  Status status_ = Status::Running;
  std::int64_t firstIteration_ = 0;
  double targetSpread_ = 1;
  double goal_;  ///< The violation to reach: the tolerance, or less if that leaves a wide gap.
  double bestDual_ = 0;
  double bestViolation_ = 0;
  int idleReviews_ = 0;
};

}  // namespace hingelab
