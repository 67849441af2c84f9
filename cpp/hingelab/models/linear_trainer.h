#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "hingelab/core/trainer.h"
#include "hingelab/linear/interior_point.h"
#include "hingelab/linear/sgd.h"
#include "hingelab/models/linear_model.h"

namespace hingelab {

struct Schedule {
  double currentRate = 0;  ///< Of the next.
  std::int64_t totalIterations = 0;
};

/// Fits a linear classifier. A step is one minibatch, or one Newton iteration of the exact solver.
/// The members that read or change the state may be called only between steps, or at the end.
class LinearTrainer : public Trainer {
 public:
  /// The exact solver's work grows with the cube of its unknowns, and its memory with its hinge terms.
  static constexpr int kMostUnknowns = 2600;
  static constexpr int kMostTerms = 2'000'000;

  /// SGD starts from the weights and intercepts of `start`, if it has any.
  LinearTrainer(TrainingSet data, LinearOptions options, LinearModel start = {});

  [[nodiscard]] LinearModel model();
  [[nodiscard]] Losses losses();
  [[nodiscard]] Schedule schedule() const;

  /// Changes SGD's settings for the steps that are left.
  void update(std::optional<double> learningRate, std::optional<double> rateFactor,
              std::optional<Regularizer> regularizer);

 private:
  Task train(Pace& pace) override;
  Task prepare(Pace& pace);
  void loadStart();
  Task descend(Pace& pace);
  Task solveExactly(Pace& pace);
  void checkExactLimits() const;

  /// Copies the exact solver's best planes so far into `planes_`.
  void readSolver();
  Task measure(Pace& pace);
  Task record(Pace& pace);

  TrainingSet data_;
  LinearModel model_;  ///< Its weights are those to start from.
  std::optional<Samples> samples_;
  std::optional<Planes> planes_;
  std::optional<Losses> losses_;  ///< Of the current planes, if they have been measured.

  std::optional<Sgd> sgd_;
  std::int64_t totalIterations_ = 0;

  std::optional<HingeProgram> program_;
  std::unique_ptr<InteriorPoint> solver_;
  int firstClass_ = 0;  ///< The first that `solver_` has a plane for.
};

}  // namespace hingelab
