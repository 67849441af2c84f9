#include "hingelab/models/linear_trainer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "hingelab/core/error.h"
#include "hingelab/core/random.h"

namespace hingelab {
namespace {

/// Each point of the history is a pass over the data. These cost a fifth of the fit, or a few milliseconds, at most.
int historyPoints(const Samples& samples, int epochs) {
  double work = 0;
  for (int i = 0; i < samples.size(); ++i) work += samples.work(i);
  return static_cast<int>(std::clamp(std::max(epochs / 5.0, 5e7 / work), 1.0, 50.0));
}

std::vector<Warning> warningsFor(Status status) {
  if (status == Status::Diverged) {
    return {{"diverged", "SGD ended above where it began. Lower learningRate or rateFactor, or leave them out."}};
  }
  if (status != Status::Stalled && status != Status::IterationLimit) return {};
  return {{status == Status::Stalled ? "stalled" : "iteration-limit",
           "The fit stopped short of the optimum. Set scaling to \"standard\", or strengthen the regularizer."}};
}

}  // namespace

LinearTrainer::LinearTrainer(TrainingSet data, LinearOptions options, LinearModel start)
    : data_(std::move(data)),
      model_{.options = options, .weights = std::move(start.weights), .intercepts = std::move(start.intercepts)} {
  options.check();
  data_.check();
  checkResultSize(data_.classCount(), data_.features.columns);
  if (model_.weights.empty()) return;
  const auto fits = [&](const std::vector<double>& row) { return row.size() == data_.features.columns; };
  if (model_.weights.size() != data_.classCount() || model_.intercepts.size() != data_.classCount() ||
      !std::ranges::all_of(model_.weights, fits)) {
    fail(ErrorCode::InvalidOption, "Option \"from\" has %zu classes and %zu columns, but this fit has %d and %d.",
         model_.weights.size(), model_.weights[0].size(), data_.classCount(), data_.features.columns);
  }
}

Task LinearTrainer::train(Pace& pace) {
  co_await prepare(pace);
  co_await (model_.options.solver == LinearSolver::Sgd ? descend(pace) : solveExactly(pace));
}

Task LinearTrainer::prepare(Pace& pace) {
  Preparation preparation;
  co_await preparation.run(data_, model_.options.scaling, pace);
  model_.scaler = std::move(preparation.scaler);
  model_.warnings = std::move(preparation.warnings);
  std::vector<int> rows;
  for (int i = 0; i < data_.rows(); ++i) {
    if (data_.weight(i) > 0) rows.push_back(i);
  }
  samples_.emplace(data_, rows);
  if (model_.options.solver == LinearSolver::Exact) checkExactLimits();
  co_await samples_->place(data_.features, rows, pace);
  data_.features = {.columns = data_.features.columns};
  planes_.emplace(samples_->frame.axes(), samples_->classes);
}

void LinearTrainer::loadStart() {
  const Frame& frame = samples_->frame;
  for (int k = 0; k < model_.weights.size(); ++k) {
    planes_->intercepts[k] = model_.intercepts[k];
    for (int column = 0; column < data_.features.columns; ++column) {
      const int axis = frame.axisOf(column);
      if (axis < 0) continue;
      planes_->setWeight(axis, k, model_.weights[k][column]);
      planes_->intercepts[k] += model_.weights[k][column] * frame.origin()[axis];
    }
  }
  model_.weights.clear();
}

Task LinearTrainer::descend(Pace& pace) {
  LinearOptions& options = model_.options;
  const int count = samples_->size();
  const int batchSize = std::min(options.batchSize, count);
  const int batches = (count + batchSize - 1) / batchSize;
  options.epochs = options.epochs.value_or(std::clamp(10'000 / batches, 20, 2000));
  totalIterations_ = static_cast<std::int64_t>(*options.epochs) * batches;
  const std::int64_t recordEvery = (totalIterations_ - 1) / historyPoints(*samples_, *options.epochs) + 1;

  // Zero weights, not a warm start, are the mark to beat: noise alone can end a little above a start at the optimum.
  const double terms = samples_->classes - (options.loss == Loss::WestonWatkins ? 1 : 0);
  const double zeroObjective =
      options.delta * terms * std::accumulate(samples_->costs.begin(), samples_->costs.end(), 0.0);
  loadStart();
  sgd_.emplace(*samples_, options.hinge(), batchSize, *planes_);
  co_await sgd_->prepare(pace);
  sgd_->adopt(options.regularizer);
  co_await record(pace);
  const double mark = std::max(zeroObjective, losses_->objective());

  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  Random random(options.seed);
  while (iterations() < totalIterations_) {
    co_await pace.beforeStep();
    const int first = static_cast<int>(iterations() % batches) * batchSize;
    if (first == 0) random.shuffle(order);
    const std::span batch = std::span(order).subspan(first, std::min(batchSize, count - first));
    co_await sgd_->step(batch, options.regularizer, schedule().currentRate, pace);
    losses_.reset();
    pace.countSteps(1);
    pace.reportFraction(1.0 * iterations() / totalIterations_);
    if (iterations() % recordEvery == 0 || iterations() == totalIterations_) co_await record(pace);
  }
  // Where zero weights are the optimum, rounding and the last small steps leave a hair above it.
  model_.summary.status = losses_->objective() > 1.001 * mark ? Status::Diverged : Status::Completed;
}

Schedule LinearTrainer::schedule() const {
  if (!sgd_) return {};
  const LinearOptions& options = model_.options;
  const double rate = options.rateFactor * options.learningRate.value_or(sgd_->defaultRate(options.regularizer));
  const double left = 1 - 1.0 * iterations() / totalIterations_;
  return {.currentRate = rate * left * left, .totalIterations = totalIterations_};
}

void LinearTrainer::update(std::optional<double> learningRate, std::optional<double> rateFactor,
                           std::optional<Regularizer> regularizer) {
  if (!sgd_) fail(ErrorCode::Unsupported, "Only a session whose solver is \"sgd\" can change its settings midway.");
  LinearOptions changed = model_.options;
  if (learningRate) changed.learningRate = learningRate;
  if (rateFactor) changed.rateFactor = *rateFactor;
  if (regularizer) changed.regularizer = *regularizer;
  changed.check();
  model_.options = changed;
  if (regularizer) sgd_->adopt(*regularizer);
  losses_.reset();
}

void LinearTrainer::checkExactLimits() const {
  const long long planes = model_.options.loss == Loss::WestonWatkins ? samples_->classes : 1;
  const long long unknowns = planes * (samples_->frame.axes() + 1);
  const long long terms = std::max(planes - 1, 1LL) * samples_->size();
  if (unknowns <= kMostUnknowns && terms <= kMostTerms) return;
  fail(ErrorCode::Limit,
       "The exact solver's limit is %d unknowns and %d hinge terms at a time, and this has %lld and %lld. Set solver "
       "to \"sgd\", or use SVC with the linear kernel.",
       kMostUnknowns, kMostTerms, unknowns, terms);
}

Task LinearTrainer::solveExactly(Pace& pace) {
  const LinearOptions& options = model_.options;
  const bool together = options.loss == Loss::WestonWatkins;
  const int programs = together ? 1 : samples_->classes;
  Status status = Status::Converged;
  model_.summary.lowerBound = 0;
  co_await record(pace);
  for (; firstClass_ < programs; ++firstClass_) {
    program_.emplace(together ? HingeProgram::allClasses(*samples_)
                              : HingeProgram::oneAgainstRest(*samples_, firstClass_));
    solver_ = std::make_unique<InteriorPoint>(*program_, options.delta, options.regularizer);
    co_await solver_->solve(1.0 * firstClass_ / programs, 1.0 / programs, pace);
    readSolver();
    *model_.summary.lowerBound += solver_->certificate().lowerBound;
    if (solver_->status() != Status::Converged) status = solver_->status();
    solver_.reset();
  }
  co_await record(pace);
  model_.summary.status = status;
}

void LinearTrainer::readSolver() {
  const Eigen::VectorXd& z = solver_->certificate().planes;
  for (int k = 0; k < program_->planes(); ++k) {
    for (int axis = 0; axis < program_->axes(); ++axis) {
      planes_->setWeight(axis, firstClass_ + k, z[program_->firstOf(k) + axis]);
    }
    planes_->intercepts[firstClass_ + k] = z[program_->interceptOf(k)];
  }
  losses_.reset();
}

Task LinearTrainer::measure(Pace& pace) {
  if (solver_) readSolver();
  if (losses_) co_return;
  co_await samples_->measure(*planes_, model_.options.hinge(), model_.options.regularizer, losses_.emplace(), pace);
}

Task LinearTrainer::record(Pace& pace) {
  co_await measure(pace);
  model_.history.push_back({iterations(), losses_->dataLoss, losses_->regularizationLoss, losses_->accuracy});
}

Losses LinearTrainer::losses() {
  Pace unlimited;
  measure(unlimited).resume();
  return *losses_;
}

LinearModel LinearTrainer::model() {
  const Losses now = losses();
  LinearModel model = model_;
  model.summary = {model.summary.status, iterations(),           now.objective(),
                   now.dataLoss,         now.regularizationLoss, model.summary.lowerBound};
  if (solver_) *model.summary.lowerBound += solver_->certificate().lowerBound;
  for (Warning& warning : warningsFor(model.summary.status)) model.warnings.push_back(std::move(warning));

  const Frame& frame = samples_->frame;
  model.intercepts = planes_->intercepts;
  model.weights.assign(samples_->classes, std::vector<double>(data_.features.columns));
  for (int column = 0; column < data_.features.columns; ++column) {
    const int axis = frame.axisOf(column);
    for (int k = 0; axis >= 0 && k < samples_->classes; ++k) {
      model.weights[k][column] = planes_->weight(axis, k);
      model.intercepts[k] -= model.weights[k][column] * frame.origin()[axis];
    }
  }
  return model;
}

}  // namespace hingelab
