#pragma once

#include <Eigen/Core>
#include <utility>

#include "hingelab/core/pace.h"
#include "hingelab/core/task.h"

namespace hingelab {

/// A = UᵀU for a symmetric positive definite A. Unlike Eigen's LLT, it can pause midway and drop a variable.
struct Cholesky {
  explicit Cholesky(Eigen::MatrixXd symmetric) : matrix(std::move(symmetric)) {}

  /// Reads the upper triangle of `matrix`, and replaces it with U.
  Task decompose(Pace& pace);

  [[nodiscard]] Eigen::VectorXd solve(Eigen::VectorXd right) const;

  /// Makes this the factor of A with row and column k replaced by those of the identity.
  void remove(int k);

  Eigen::MatrixXd matrix;
  bool succeeded = false;
};

}  // namespace hingelab
