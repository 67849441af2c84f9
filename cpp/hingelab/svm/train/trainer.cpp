#include "hingelab/svm/train/trainer.h"

#include <algorithm>
#include <utility>

#include "hingelab/core/error.h"
#include "hingelab/data/preparation.h"
#include "hingelab/gram/precomputed_gram.h"
#include "hingelab/svm/train/defaults.h"
#include "hingelab/svm/train/family.h"

namespace hingelab {

SvmTrainer::SvmTrainer(LearningTask task, TrainingSet data, SvmOptions options, Machines start)
    : data_(std::move(data)), start_(std::move(start)), model_{.options = options, .task = task} {
  checkOption(options.degree >= 1, "degree", "1 or more", options.degree);
  options.check(task);
  data_.check(task);
  start_.check();
  targetUnit_ = targetUnit(data_);
  model_.options = withDefaults(options, task, targetUnit_);
  checkFormulation(task, model_.options, data_);
  model_.classCount = data_.classCount();
  if (!start_.empty()) {
    const std::size_t planned = planMachines(model_.classCount, options.multiclass).size();
    if (start_.size() != planned) {
      fail(ErrorCode::InvalidOption, "Option \"from\" has %d machines, but this fit has %zu.", start_.size(), planned);
    }
  }
  if (options.toKernel().linear()) model_.machines.weights = {.columns = data_.features.columns, .offsets = {0}};
}

void SvmTrainer::refit(double cost) {
  if (!settle().done || !fitter_) fail(ErrorCode::Unsupported, "A refit must be expected, and follow a finished fit.");
  model_.options.C = cost;
  model_.options.check(model_.task);
  checkFormulation(model_.task, model_.options, data_);
  fitter_->changeCost();
  start_ = model_.machines;
  model_.machines.truncate(0);
  ended_ = false;
  restart();
}

bool SvmTrainer::holdOut(std::vector<int> rows) {
  for (const int row : rows) checkOption(row >= 0 && row < data_.rows(), "rows", "rows of the data", row);
  if (!HeldOut::suits(model_)) return false;
  heldOut_ = HeldOut(std::move(rows));
  return true;
}

HeldOutAnswers SvmTrainer::heldOutAnswers() { return heldOut_.answers(model_, summary()); }

void SvmTrainer::inheritCache(SvmTrainer& earlier) {
  // A fit that failed may have left rows of the cache unfinished, and one with threads is tied to its own workers.
  if (!earlier.ended_ || !earlier.fitter_ || earlier.threads_ > 1) return;
  if (earlier.data_.features == data_.features) inherited_ = earlier.fitter_->releaseSolver();
  earlier.fitter_.reset();
}

void SvmTrainer::allowThreads(int threads, const Tuning& tuning) {
  checkOption(threads >= 1, "threads", "1 or more", threads);
  threads_ = threads;
  tuning_ = tuning;
}

int SvmTrainer::workersWanted() const {
  const Tuning::Threads& tuning = tuning_.threads;
  const double due = tuning.workBeforeWorkers + tuning.workForEachValue * data_.features.values.size();
  return fitter_ && workSpent() >= due ? fitter_->sharing().threads - 1 : 0;
}

SvmTrainer::Briefing SvmTrainer::briefing() const {
  return {data_,
          start_,
          {.options = model_.options, .classCount = model_.classCount, .scaler = model_.scaler, .task = model_.task},
          threads_};
}

Task SvmTrainer::train(Pace& pace) {
  if (!fitter_) co_await prepare(pace);
  review_.emplace(model_, targetUnit_);
  if (model_.options.probability) calibration_.emplace(data_, fitter_->rows(), model_.options.seed);

  const int machines = static_cast<int>(fitter_->plan().size());
  Workers* workers = fitter_->sharing().what == Sharing::Of::Machines ? &workers_ : nullptr;
  jobs_.emplace(machines, fitter_->machineRunner(pace), fitter_->solver(), Portion{}, workers);
  for (accepted_ = 0; accepted_ < machines; ++accepted_) {
    Outcome outcome;
    co_await jobs_->next(outcome, pace);
    co_await accept(outcome, pace);
  }
  workers_.listen(nullptr);
  wastedIterations_ = jobs_->wastedIterations() + fitter_->wastedIterations();

  if (calibration_) co_await calibration_->finish(model_.machines, pace);
  model_.precision = fitter_->solver().precision();
  if (!expectsRefit_) fitter_.reset();
  // A search reads only the answers for its held-out rows, so it need not wait for a copy of the support vectors.
  if (heldOut_.rows().empty()) co_await gatherSupportVectors(pace);
  ended_ = true;
}

Task SvmTrainer::prepare(Pace& pace) {
  SvmOptions& options = model_.options;
  Preparation preparation;
  if (options.toKernel().precomputed()) {
    options.gamma = 1;
    co_await PrecomputedGram::check(data_.features, preparation.warnings, pace);
  } else if (options.gamma && options.scaling == Scaling::None) {
    co_await preparation.inspect(data_, pace);
  } else {
    co_await preparation.learn(data_, *options.scaling, sensitivityOf(options.toKernel()), pace);
  }
  model_.scaler = std::move(preparation.scaler);
  dataWarnings_ = std::move(preparation.warnings);
  if (!options.gamma) options.gamma = chooseGamma(options, preparation.stats);
  fitter_.emplace(model_, data_, start_,
                  MachineFitter::Settings{threads_, &workers_, tuning_, heldOut_.rows(), std::move(inherited_)});
  heldOut_.locate(fitter_->rows().rows(), static_cast<int>(fitter_->plan().size()));
}

Task SvmTrainer::accept(const Outcome& outcome, Pace& pace) {
  record(outcome);
  heldOut_.record(accepted_, outcome.values);
  if (calibration_) co_await calibration_->add(fitter_->plan()[accepted_], outcome.heldOut, pace);
  review_->add(outcome, calibration_ ? calibration_->lastSigmoid() : Sigmoid{});
  co_await pace.spend(cost::inOrder(outcome.values.size()) + 100 * cost::kVisit);
}

void SvmTrainer::record(const Outcome& outcome) {
  const auto& [interceptShift, columns, weights] = outcome.plane;
  model_.machines.truncate(accepted_);
  model_.machines.append(outcome.machine, {weights.data(), columns.data(), static_cast<int>(columns.size())});
}

SvmSummary SvmTrainer::summary() {
  const bool done = settle().done;
  if (!done) {
    record(fitter_->soFar());
    for (int m = accepted_ + 1; m < fitter_->plan().size(); ++m) model_.machines.append(fitter_->waitingMachine(m), {});
  }
  SvmSummary summary = summarize(model_, iterations() - wastedIterations_);
  if (!done) summary.status = Status::Running;
  return summary;
}

const SvmModel& SvmTrainer::model() {
  model_.summary = summary();
  if (model_.summary.status == Status::Running || !heldOut_.rows().empty()) {
    Pace unlimited;
    gatherSupportVectors(unlimited).resume();
  }
  model_.warnings = dataWarnings_;
  addWarnings(model_, calibration_ ? calibration_->doubts() : CalibrationDoubts{});
  if (model_.summary.status == Status::Converged) review_->addWarnings(model_.warnings);
  return model_;
}

Task SvmTrainer::gatherSupportVectors(Pace& pace) {
  std::vector<bool> used(data_.rows());
  for (const int i : model_.machines.supportIndices) used[i] = true;
  model_.supportIndices.clear();
  for (int i = 0; i < data_.rows(); ++i) {
    if (used[i]) model_.supportIndices.push_back(i);
  }
  if (model_.options.toKernel().precomputed()) {
    const int count = static_cast<int>(model_.supportIndices.size());
    model_.supportVectors = {.rows = count, .columns = data_.rows(), .offsets = std::vector<int>(count + 1)};
    co_return;
  }
  model_.supportVectors = data_.features.roomFor(model_.supportIndices);
  for (const int i : model_.supportIndices) {
    model_.supportVectors.append(data_.features.row(i));
    co_await pace.spend(cost::scattered(data_.features.row(i).size));
  }
}

}  // namespace hingelab
