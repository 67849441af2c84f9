#pragma once

#include <optional>
#include <span>
#include <vector>

#include "hingelab/linear/samples.h"

namespace hingelab {

/// Minimises Σᵢ costᵢ × hinge(Wxᵢ + b, yᵢ) + regulariser(W) by minibatch subgradient steps.
///
/// The steps are those of centred data, which makes the intercepts independent of the weights. The mean stays one row
/// of its own, so sparse rows stay sparse.
class Sgd {
 public:
  /// Steps change `planes` in place. Call `prepare` next.
  Sgd(const Samples& samples, const Hinge& hinge, int batchSize, Planes& planes);

  Task prepare(Pace& pace);

  /// The rate at which a step moves a typical score by about the margin, whatever the scale of the data. It rises
  /// as fewer samples have a loss, since the steps are then shorter and less noisy.
  [[nodiscard]] double defaultRate(const Regularizer& regularizer) const;

  /// One step on these samples. A short batch takes a short step.
  Task step(std::span<const int> batch, const Regularizer& regularizer, double rate, Pace& pace);

  /// Brings the weights into the regulariser's allowed set, and forgets any earlier penalty.
  void adopt(const Regularizer& regularizer);

 private:
  [[nodiscard]] Point<double> centre() const;

  /// Moves the intercepts so that the centre has the scores in `centreScores_`.
  void restoreCentreScores();

  const Samples& samples_;
  Hinge hinge_;
  int batchSize_;
  Planes& planes_;

  std::vector<double> centreValues_;
  std::vector<int> centreAxes_;
  double centreHalfNorm_ = 0;
  double pullingShare_ = 1;  ///< Of the samples in recent batches.
  double spread_ = 0;        ///< The mean squared distance from the centre, with rare axes counting less.
  double totalCost_ = 0;

  // With an entry for each class.
  std::vector<double> centreScores_;
  std::vector<double> scratch_;
  std::vector<double> amounts_;  ///< For each sample in `pulling_`.
  std::vector<int> pulling_;     ///< Those of the batch that have a loss.
};

}  // namespace hingelab
