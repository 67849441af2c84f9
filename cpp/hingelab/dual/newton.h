#pragma once

#include <Eigen/Core>
#include <vector>

#include "hingelab/core/pace.h"
#include "hingelab/core/task.h"

namespace hingelab {

/// Minimises ½ dᵀKd − gainᵀd over the changes d of some free variables, with Σd = 0 in each group. A variable that
/// meets its floor or ceiling on the way stays there, and the rest go on. Every move lowers the objective, even if K is
/// singular.
struct NewtonStep {
  explicit NewtonStep(int count)
      : kernel(count, count), gain(count), beta(count), floor(count), ceiling(count), group(count) {}

  /// In multiply-adds, if no variable meets a bound.
  static double leastWork(int count) { return (count / 2.0 + 30) * count * count + 6e4; }

  /// Moves `beta`. `precision` is the relative rounding error of the kernel's values.
  Task take(double precision, Pace& pace);

  Eigen::MatrixXd kernel;
  Eigen::VectorXd gain;
  Eigen::VectorXd beta;
  Eigen::VectorXd floor;
  Eigen::VectorXd ceiling;
  std::vector<int> group;
  double work = 0;
};

}  // namespace hingelab
