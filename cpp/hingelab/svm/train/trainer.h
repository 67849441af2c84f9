#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "hingelab/core/trainer.h"
#include "hingelab/svm/model/model.h"
#include "hingelab/svm/train/calibration.h"
#include "hingelab/svm/train/held_out.h"
#include "hingelab/svm/train/machine_fitter.h"
#include "hingelab/svm/train/review.h"

namespace hingelab {

/// Fits any member of the SVM family, one machine after another. A step is usually one pair update. A Newton step, a
/// pass of coordinate descent and a whole run of the interior-point method each count as one too.
class SvmTrainer : public Trainer {
 public:
  /// `start` may hold the machines of an earlier model, to start from.
  SvmTrainer(LearningTask task, TrainingSet data, SvmOptions options, Machines start = {});

  /// Returns the final model, or finishes the step in progress and returns the state so far. The next call overwrites
  /// it.
  const SvmModel& model();

  /// Returns the model's summary, without the cost of copying the support vectors.
  SvmSummary summary();

  /// Keeps the solver's points and kernel cache after the fit, for `refit`. Call this before the fit ends.
  void expectRefit() { expectsRefit_ = true; }

  /// Starts another fit with this C, from the answer of the one that has just ended.
  void refit(double cost);

  /// Asks the fit, before it starts, to find the model's answers for these rows of the data. Returns false, and does
  /// nothing, if HeldOut does not suit the model.
  bool holdOut(std::vector<int> rows);
  /// Returns those answers, once the fit has ended.
  HeldOutAnswers heldOutAnswers();

  /// Takes the kernel cache of a fit that has ended and was expected to refit, which it then cannot do. Call this
  /// before this fit starts. If the two fits have the same points, as those of a search may, this one uses the other's
  /// kernel values, or its distances if γ differs.
  void inheritCache(SvmTrainer& earlier);

  /// Lets the fit use up to this many threads, its own included. Call this before it starts. The caller then acts as
  /// the host of `workers()`, and must read nothing from the fit until it has ended. The result is the same in every
  /// bit.
  void allowThreads(int threads, const Tuning& tuning = kDefaultTuning);
  /// Returns how many workers the fit could use. That is 0 until it has run long enough to be worth their start.
  [[nodiscard]] int workersWanted() const;
  Workers& workers() { return workers_; }

  /// The arguments with which to make each SvmWorker.
  struct Briefing {
    const TrainingSet& data;
    const Machines& start;
    SvmModel model;
    int threads;
  };
  [[nodiscard]] Briefing briefing() const;

 private:
  Task train(Pace& pace) override;
  Task prepare(Pace& pace);
  /// Adds the next machine to the model.
  Task accept(const Outcome& outcome, Pace& pace);
  void record(const Outcome& outcome);
  Task gatherSupportVectors(Pace& pace);

  TrainingSet data_;
  Machines start_;
  bool expectsRefit_ = false;
  bool ended_ = false;
  HeldOut heldOut_;
  std::unique_ptr<KernelSolver> inherited_;
  SvmModel model_;
  double targetUnit_ = 1;
  std::vector<Warning> dataWarnings_;

  int threads_ = 1;
  Tuning tuning_;
  Workers workers_;

  std::optional<MachineFitter> fitter_;
  std::optional<JobQueue> jobs_;
  std::optional<Calibration> calibration_;
  std::optional<Review> review_;
  int accepted_ = 0;  ///< The number of machines in the model that are final.
  std::int64_t wastedIterations_ = 0;
};

}  // namespace hingelab
