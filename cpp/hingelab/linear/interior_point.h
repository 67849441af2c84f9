#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "hingelab/core/cholesky.h"
#include "hingelab/core/report.h"
#include "hingelab/linear/barrier.h"
#include "hingelab/linear/certificate.h"

namespace hingelab {

/// Minimises a HingeProgram plus a regulariser, by Mehrotra's predictor-corrector method (1992) on the normal
/// equations. Each term becomes
///
///     cost × ξ   subject to   a·z + ξ − Δ ≥ 0   and   ξ ≥ 0,
///
/// with multipliers α and cost − α. L1 adds a term for each weight, as |w| = w + 2 max(0, −w), and max-norm adds the
/// constraint ½(radius² − ‖wₖ‖²) ≥ 0 for each plane. A step is one Newton iteration; some twenty are needed.
class InteriorPoint {
 public:
  InteriorPoint(const HingeProgram& program, double delta, const Regularizer& regularizer);

  /// Reports progress from `progressFrom`, over `progressSpan` of the whole fit.
  Task solve(double progressFrom, double progressSpan, Pace& pace);

  [[nodiscard]] const Certificate& certificate() const { return certificate_; }
  [[nodiscard]] Status status() const { return status_; }

 private:
  Task certify(Pace& pace);
  Task factorize(Pace& pace);

  /// Sets the changes that aim every barrier's product at `target`.
  Task findDirection(double target, Pace& pace);

  [[nodiscard]] double longestStep() const;
  [[nodiscard]] double meanProductAfter(double length) const;

  Barrier& margin(int term) { return barriers_[2 * term]; }
  Barrier& loss(int term) { return barriers_[2 * term + 1]; }
  Barrier& cap(int plane) { return barriers_[2 * terms_ + plane]; }

  /// How fast a term's α falls as its a·z rises.
  double curvature(int term) {
    return 1 / (margin(term).slack / margin(term).multiplier + loss(term).slack / loss(term).multiplier);
  }

  auto weightsIn(Eigen::VectorXd& z, int plane) const { return z.segment(program_.firstOf(plane), program_.axes()); }

  const HingeProgram& program_;
  Regularizer regularizer_;
  Certificate certificate_;
  Status status_ = Status::Running;

  int hinges_;                  ///< The program's terms, which come first.
  std::vector<int> penalized_;  ///< For each of L1's terms, its place in z.
  int terms_;
  int caps_;
  std::vector<Barrier> barriers_;
  std::vector<double> byTerm_;  ///< Scratch.
  Eigen::VectorXd z_;
  Eigen::VectorXd change_;
  Cholesky factor_{{}};
  double ridge_ = 1e-14;
};

}  // namespace hingelab
