#pragma once

#include <span>

#include "hingelab/linear/planes.h"

namespace hingelab {

enum class RegularizerType {
  None,
  L2,          ///< ½ λ ‖W‖²
  L1,          ///< λ ‖W‖₁
  ElasticNet,  ///< l1 ‖W‖₁ + ½ l2 ‖W‖²
  MaxNorm,     ///< 0, subject to ‖wₖ‖ ≤ radius for each class
};

/// A value and a step on either side of the loss's own. SGD knows no more.
struct Regularizer {
  RegularizerType type = RegularizerType::L2;
  double lambda = 0.001;
  double l1 = 0;
  double l2 = 0;
  double radius = 0;

  /// Throws, naming the option, if a parameter is out of range.
  void check() const;

  /// The factors of ‖W‖₁ and ½‖W‖².
  [[nodiscard]] double absolute() const;
  [[nodiscard]] double squared() const;
  [[nodiscard]] bool capped() const { return type == RegularizerType::MaxNorm; }

  /// One weight's part of the regularisation loss.
  [[nodiscard]] double value(double weight) const;

  /// How much it resists a step, among rows of this typical length. A rate above the inverse would overshoot.
  [[nodiscard]] double stiffness(double rowNorm) const;

  /// Before the loss's step: shrinks each weight by a share, and by an amount that stops at zero.
  void shrink(Planes& planes, double rate) const;

  /// After it: brings the weights back into the allowed set.
  void project(Planes& planes) const;

  /// The most that pull·w − value(w) can be for one class, which lower bounds need. Without an L2 part or a cap, no
  /// entry of `pull` may exceed `absolute()`.
  [[nodiscard]] double conjugate(std::span<const double> pull) const;
};

}  // namespace hingelab
