#include "hingelab/models/svm_trainer.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>

#include "hingelab/core/error.h"
#include "hingelab/models/svm_report.h"

namespace hingelab {
namespace {

/// A hard margin whose α × K would pass this is beyond double precision, and counts as absent.
constexpr double kHardMarginReach = 1e12;

/// Where all the points coincide, K is 0. This keeps the bound within one step of the solver.
constexpr double kLeastKernelValue = 1e-80;

}  // namespace

SvmTrainer::SvmTrainer(TrainingSet data, SvmOptions options, std::vector<Machine> start)
    : data_(std::move(data)), start_(std::move(start)), model_{.options = options} {
  options.check(data_.regression());
  data_.check(data_.regression() ? LearningTask::Regression : LearningTask::Classification);
  model_.classCount = data_.regression() ? 0 : data_.classCount();
  model_.machines = planMachines(model_.classCount, options.multiclass);
  if (!start_.empty() && start_.size() != model_.machines.size()) {
    fail(ErrorCode::InvalidOption, "Option \"from\" has %zu machines, but this fit has %zu.", start_.size(),
         model_.machines.size());
  }
}

Task SvmTrainer::train(Pace& pace) {
  co_await prepare(pace);
  for (; current_ < model_.machines.size(); ++current_) co_await solveMachine(pace);
  model_.precision = space_->single() ? Precision::Single : Precision::Double;
  space_.reset();
  co_await gatherSupportVectors(pace);
}

Task SvmTrainer::prepare(Pace& pace) {
  SvmOptions& options = model_.options;
  Preparation preparation;
  co_await preparation.run(data_, options.scaling, pace);
  model_.scaler = std::move(preparation.scaler);
  dataWarnings_ = std::move(preparation.warnings);
  if (!options.gamma) {
    const double variance = preparation.stats.overallVariance();
    if (!std::isfinite(variance)) Kernel{}.failOverflow();
    const double gamma = 1 / (data_.features.columns * variance);
    options.gamma = std::isnormal(gamma) ? gamma : 1;
  }

  pointsOfClass_.resize(model_.classCount);
  for (int i = 0; i < data_.rows(); ++i) {
    if (data_.weight(i) == 0) continue;
    if (!data_.regression()) pointsOfClass_[data_.labels[i]].push_back(static_cast<int>(rows_.size()));
    rows_.push_back(i);
  }
  space_ = std::make_unique<KernelSpace>(data_.features, rows_, options.toKernel(), options.cacheMegabytes * (1 << 20));
}

Task SvmTrainer::solveMachine(Pace& pace) {
  points_ = pointsOf(model_.machines[current_]);
  co_await space_->select(points_, pace);
  problem_ = pose(model_.machines[current_], points_);
  const double share = 1.0 / model_.machines.size();
  const DualSettings settings{
      .tolerance = model_.options.tolerance,
      .maxIterations = model_.options.maxIterations.value_or(std::max(1e7, 100.0 * problem_.size())),
      .progressFrom = current_ * share,
      .progressSpan = share};
  solver_ = std::make_unique<DualSolver>(problem_, *space_, startingPoint(), settings);
  co_await solver_->solve(pace);
  record(solver_->solution());
  solver_.reset();
  pace.reportFraction((current_ + 1) * share);
}

std::vector<int> SvmTrainer::pointsOf(const Machine& machine) const {
  std::vector<int> points;
  if (machine.negative == Machine::kRest) {
    points.resize(rows_.size());
    std::iota(points.begin(), points.end(), 0);
  } else {
    std::ranges::merge(pointsOfClass_[machine.negative], pointsOfClass_[machine.positive], std::back_inserter(points));
  }
  return points;
}

DualProblem SvmTrainer::pose(const Machine& machine, std::span<const int> points) const {
  const SvmOptions& options = model_.options;
  const bool regression = data_.regression();
  DualProblem problem{.epsilon = regression ? options.epsilon : 0, .hard = std::isinf(options.C)};
  const double largestValue = space_->single() ? 1 : std::max(space_->doubleGram().largestValue(), kLeastKernelValue);
  problem.target = problem.lower = problem.upper = std::vector<double>(points.size());
  for (int k = 0; k < points.size(); ++k) {
    const int i = rows_[points[k]];
    const double bound = problem.hard ? kHardMarginReach / largestValue : options.C * data_.weight(i);
    if (!std::isnormal(bound)) {
      fail(ErrorCode::Overflow, "C times the weight of row %d is %s, which is out of range.", i, show(bound).c_str());
    }
    const double target = regression ? data_.targets[i] : (data_.labels[i] == machine.positive ? 1 : -1);
    problem.target[k] = target;
    problem.lower[k] = regression || target < 0 ? -bound : 0;
    problem.upper[k] = regression || target > 0 ? bound : 0;
  }
  return problem;
}

std::vector<double> SvmTrainer::startingPoint() const {
  std::vector<double> beta(problem_.size());
  if (start_.empty()) return beta;
  const Machine& earlier = start_[current_];
  // When C has changed, variables at the old bound belong at the new one, and the rest keep their proportion to them.
  double ratio = 1;
  for (int s = 0; s < std::min({earlier.supportIndices.size(), earlier.coefficients.size(), earlier.atBound.size()});
       ++s) {
    const auto found =
        std::ranges::lower_bound(points_, earlier.supportIndices[s], {}, [&](int point) { return rows_[point]; });
    if (found == points_.end() || rows_[*found] != earlier.supportIndices[s]) continue;
    const auto i = found - points_.begin();
    beta[i] = earlier.coefficients[s];
    if (earlier.atBound[s] == 0 || beta[i] == 0 || problem_.hard) continue;
    ratio = std::max(problem_.upper[i], -problem_.lower[i]) / std::abs(beta[i]);
    beta[i] = std::copysign(kInfinity, beta[i]);
  }
  for (double& value : beta) value = value == 0 ? 0 : value * ratio;
  return beta;
}

void SvmTrainer::record(const DualSolution& solution) {
  Machine& machine = model_.machines[current_];
  machine = {.positive = machine.positive, .negative = machine.negative, .intercept = solution.evaluation.intercept};
  for (int i = 0; i < problem_.size(); ++i) {
    if (solution.beta[i] == 0) continue;
    machine.supportIndices.push_back(rows_[points_[i]]);
    machine.coefficients.push_back(solution.beta[i]);
    machine.atBound.push_back(problem_.atBound(i, solution.beta[i]) ? 1 : 0);
  }
  const bool hasMargin = !model_.options.toKernel().indefinite() && solution.status != Status::NotSeparable;
  if (hasMargin && solution.evaluation.squaredNorm > 0) machine.margin = 1 / std::sqrt(solution.evaluation.squaredNorm);
  outcomes_.resize(std::max<std::size_t>(outcomes_.size(), current_ + 1));
  outcomes_[current_] = {.evaluation = solution.evaluation, .status = solution.status};
}

SvmSummary SvmTrainer::summary() {
  if (solver_) record(solver_->solution());
  while (outcomes_.size() < model_.machines.size()) {
    const Machine& waiting = model_.machines[outcomes_.size()];
    const DualProblem problem = pose(waiting, pointsOf(waiting));
    outcomes_.push_back({.evaluation = evaluate(problem, std::vector<double>(problem.size()), problem.target)});
  }
  return summarize(outcomes_, iterations(), model_.options.toKernel().indefinite());
}

const SvmModel& SvmTrainer::model() {
  model_.summary = summary();
  if (space_) {
    Pace unlimited;
    gatherSupportVectors(unlimited).resume();
  }
  model_.warnings = dataWarnings_;
  addWarnings(model_, static_cast<int>(rows_.size()));
  return model_;
}

Task SvmTrainer::gatherSupportVectors(Pace& pace) {
  std::vector<bool> used(data_.rows());
  for (const Machine& machine : model_.machines) {
    for (const int i : machine.supportIndices) used[i] = true;
  }
  model_.supportIndices.clear();
  std::ranges::copy_if(rows_, std::back_inserter(model_.supportIndices), [&](int i) { return used[i]; });
  model_.supportVectors = data_.features.roomFor(model_.supportIndices);
  for (const int i : model_.supportIndices) {
    model_.supportVectors.append(data_.features.row(i));
    co_await pace.spend(10.0 * data_.features.row(i).size + 20);
  }
}

}  // namespace hingelab
