#pragma once

#include <memory>
#include <vector>

#include "hingelab/core/trainer.h"
#include "hingelab/data/training_set.h"
#include "hingelab/dual/solver.h"
#include "hingelab/models/svm_model.h"

namespace hingelab {

/// Fits a support vector classifier or regression, one machine after another. A step is one pair update.
class SvmTrainer : public Trainer {
 public:
  /// `start` holds the machines of an earlier model to start from, or nothing.
  SvmTrainer(TrainingSet data, SvmOptions options, std::vector<Machine> start = {});

  /// The state so far, between steps, or the final model. The next call overwrites it.
  const SvmModel& model();

  /// The same as the model's, without the cost of copying the support vectors.
  SvmSummary summary();

 private:
  Task train(Pace& pace) override;
  Task prepare(Pace& pace);
  Task solveMachine(Pace& pace);
  Task gatherSupportVectors(Pace& pace);

  /// The places in `rows_` of the rows that a machine learns from.
  [[nodiscard]] std::vector<int> pointsOf(const Machine& machine) const;
  [[nodiscard]] DualProblem pose(const Machine& machine, std::span<const int> points) const;
  [[nodiscard]] std::vector<double> startingPoint() const;
  void record(const DualSolution& solution);

  TrainingSet data_;
  std::vector<Machine> start_;
  SvmModel model_;
  std::vector<int> rows_;                        ///< Those that have weight.
  std::vector<std::vector<int>> pointsOfClass_;  ///< Places in `rows_`.
  std::vector<Warning> dataWarnings_;
  std::vector<DualSolution> outcomes_;  ///< Of each machine that has been looked at, without β.

  std::unique_ptr<KernelSpace> space_;
  int current_ = 0;
  std::vector<int> points_;
  DualProblem problem_;
  std::unique_ptr<DualSolver> solver_;
};

}  // namespace hingelab
