#pragma once

#include <Eigen/Core>

#include "hingelab/linear/hinge_program.h"

namespace hingelab {

/// The best planes that a solver has come across, and the best proof of how low any could go.
class Certificate {
 public:
  Certificate(const HingeProgram& program, double delta, const Regularizer& regularizer);

  /// Keeps `z`, brought inside any cap, if its objective is the lowest so far.
  Task offerPlanes(Eigen::VectorXd z, Pace& pace);

  /// By weak duality, multipliers between 0 and the costs whose pulls on the intercepts cancel give the bound
  /// ΔΣα − conjugate(Aᵀα).
  Task offerMultipliers(std::span<const double> multipliers, Pace& pace);

  [[nodiscard]] double gap() const { return objective - lowerBound; }

  Eigen::VectorXd planes;
  double objective = kInfinity;
  double lowerBound = 0;

 private:
  const HingeProgram& program_;
  double delta_;
  Regularizer regularizer_;
};

}  // namespace hingelab
