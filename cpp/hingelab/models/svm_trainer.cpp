#include "hingelab/models/svm_trainer.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <ranges>

#include "hingelab/core/error.h"
#include "hingelab/models/svm_family.h"

namespace hingelab {
namespace {

constexpr double kOneClassNu = 0.5;

/// Of a machine's progress, when its folds follow.
constexpr double kShareBeforeCalibration = 0.3;

/// In rows. Below it, a class hardly fills a panel of its own.
constexpr int kSmallestClassToShare = 64;

/// A linear machine was solved in the frame, whose origin is not that of the scaled features.
double interceptShift(const KernelSpace& space, const DualSolution& solution) {
  const Frame& frame = space.frame();
  if (!frame.kernel().linear()) return 0;
  const std::vector<double> w = weightsOf(solution, space);
  double shift = 0;
  for (int axis = 0; axis < frame.axes(); ++axis) shift -= w[axis] * frame.offsetOf(frame.columnOf(axis));
  return shift;
}

Precision precisionOf(const KernelSpace& space) {
  if (!space.single()) return Precision::Double;
  return space.packed() ? Precision::Integer : Precision::Single;
}

/// Kβ, if the gradient is sure to hold it.
std::vector<double> productsOf(const Fitted& fitted) {
  if (fitted.solution.status != Status::Converged || fitted.solution.weights) return {};
  std::vector<double> products = fitted.problem.target;
  for (int i = 0; i < products.size(); ++i) products[i] -= fitted.solution.gradient[i];
  return products;
}

}  // namespace

SvmTrainer::SvmTrainer(LearningTask task, TrainingSet data, SvmOptions options, Machines start)
    : data_(std::move(data)), start_(std::move(start)), model_{.options = options, .task = task} {
  checkOption(options.degree >= 1, "degree", "1 or more", options.degree);
  options.check(task);
  data_.check(task);
  start_.check();
  if (task == LearningTask::OneClass) model_.options.nu = options.nu.value_or(kOneClassNu);
  formulation_ = chooseFormulation(task, model_.options, data_);
  model_.classCount = data_.classCount();
  plan_ = planMachines(model_.classCount, options.multiclass);
  if (!start_.empty() && start_.size() != plan_.size()) {
    fail(ErrorCode::InvalidOption, "Option \"from\" has %d machines, but this fit has %zu.", start_.size(),
         plan_.size());
  }
  if (options.toKernel().linear()) model_.machines.weights = {.columns = data_.features.columns, .offsets = {0}};
}

SvmTrainer::SvmTrainer(const TrainingSet& data, const SvmOptions& options, Machines start)
    : SvmTrainer(data.labels.empty() ? LearningTask::Regression : LearningTask::Classification, data, options,
                 std::move(start)) {}

void SvmTrainer::refit(double cost) {
  if (!settle().done || !space_) fail(ErrorCode::Unsupported, "A refit must be expected, and follow a finished fit.");
  model_.options.C = cost;
  model_.options.check(model_.task);
  formulation_ = chooseFormulation(model_.task, model_.options, data_);
  start_ = model_.machines;
  model_.machines.truncate(0);
  restart();
}

Task SvmTrainer::train(Pace& pace) {
  if (!space_) co_await prepare(pace);
  if (model_.options.probability)
    calibration_.emplace(data_, rows_, *formulation_, *space_, static_cast<std::uint64_t>(model_.options.seed));
  for (current_ = 0; current_ < plan_.size(); ++current_) co_await fitMachine(pace);
  if (calibration_) co_await calibration_->finish(model_.machines, pace);
  model_.precision = precisionOf(*space_);
  if (!expectsRefit_) space_.reset();
  co_await gatherSupportVectors(pace);
}

Task SvmTrainer::prepare(Pace& pace) {
  SvmOptions& options = model_.options;
  Preparation preparation;
  if (options.toKernel().precomputed()) {
    options.gamma = 1;
  } else if (options.gamma && options.scaling == Scaling::None) {
    co_await preparation.inspect(data_, pace);
  } else {
    co_await preparation.learn(data_, options.scaling, pace);
  }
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
    if (model_.classCount > 0) pointsOfClass_[data_.labels[i]].push_back(static_cast<int>(rows_.size()));
    rows_.push_back(i);
  }
  for (const std::vector<int>& points : pointsOfClass_) largestClass_ = std::max<int>(largestClass_, points.size());
  const bool originMatters = model_.task == LearningTask::OneClass && options.toKernel().linear();
  space_ = std::make_unique<KernelSpace>(data_.features, rows_, originMatters ? kPlainProduct : options.toKernel(),
                                         model_.scaler, options.cacheMegabytes * (1 << 20));
}

Task SvmTrainer::fitMachine(Pace& pace) {
  const SvmOptions& options = model_.options;
  points_ = pointsOf(plan_[current_]);
  const Sample sample = sampleOf(plan_[current_], points_);
  const double share = 1.0 / plan_.size();
  DualSettings settings{.tolerance = options.tolerance,
                        .maxIterations = options.maxIterations.value_or(std::max(1e7, 100.0 * sample.size())),
                        .progressFrom = current_ * share,
                        .progressSpan = options.probability ? kShareBeforeCalibration * share : share};
  const WarmStart start = warmStart();
  if (sharesClassRows()) space_->expectPair(pointsOfClass_[plan_[current_].negative].size(), largestClass_);
  co_await fit_.emplace(*formulation_, sample, *space_, points_).solve(start, settings, pace);
  const Fitted fitted = fit_->result();
  fit_.reset();
  record(fitted);
  startProducts_.clear();
  if (expectsRefit_ && plan_.size() == 1 && !options.nu && !calibration_) startProducts_ = productsOf(fitted);

  if (calibration_) {
    settings.progressFrom += settings.progressSpan;
    settings.progressSpan = share - settings.progressSpan;
    co_await calibration_->add(plan_[current_], sample, points_, fitted, settings, pace);
  }
  pace.reportFraction((current_ + 1) * share);
}

std::vector<int> SvmTrainer::pointsOf(const ClassPair& classes) const {
  std::vector<int> points;
  if (classes.negative == Machine::kRest) {
    points.resize(rows_.size());
    std::iota(points.begin(), points.end(), 0);
  } else {
    // Every point then counts as equal, so that the first class comes whole before the second.
    const auto key = [apart = sharesClassRows()](int point) { return apart ? 0 : point; };
    std::ranges::merge(pointsOfClass_[classes.negative], pointsOfClass_[classes.positive], std::back_inserter(points), {}, key, key);
  }
  return points;
}

bool SvmTrainer::sharesClassRows() const {
  const Kernel kernel = model_.options.toKernel();
  return plan_.size() > 1 && plan_[0].negative != Machine::kRest && !kernel.linear() && !kernel.precomputed() &&
         largestClass_ >= kSmallestClassToShare;
}

std::vector<int> SvmTrainer::inOrderOfRows() const {
  const int size = static_cast<int>(points_.size());
  const int split = static_cast<int>(std::ranges::is_sorted_until(points_) - points_.begin());
  const auto pointAt = [&](int place) { return points_[place]; };
  std::vector<int> places(size);
  std::ranges::merge(std::views::iota(0, split), std::views::iota(split, size), places.begin(), {}, pointAt, pointAt);
  return places;
}

Sample SvmTrainer::sampleOf(const ClassPair& classes, std::span<const int> points) const {
  Sample sample{std::vector<double>(points.size()), std::vector<double>(points.size())};
  for (int k = 0; k < points.size(); ++k) {
    const int i = rows_[points[k]];
    sample.weights[k] = data_.weight(i);
    if (model_.task == LearningTask::Regression) sample.targets[k] = data_.targets[i];
    if (model_.task == LearningTask::Classification) sample.targets[k] = data_.labels[i] == classes.positive ? 1 : -1;
  }
  return sample;
}

WarmStart SvmTrainer::warmStart() const {
  if (start_.empty()) return {};
  WarmStart start{std::vector<double>(points_.size()), std::vector<bool>(points_.size()), startProducts_};
  const std::vector<int> places = inOrderOfRows();
  const auto rowAt = [&](int place) { return rows_[points_[place]]; };
  for (int s = start_.offsets[current_]; s < start_.offsets[current_ + 1]; ++s) {
    const int row = start_.supportIndices[s];
    const auto found = std::ranges::lower_bound(places, row, {}, rowAt);
    if (found == places.end() || rowAt(*found) != row) continue;
    start.coefficients[*found] = start_.coefficients[s];
    start.atBound[*found] = start_.atBound[s] != 0;
  }
  return start;
}

void SvmTrainer::record(const Fitted& fitted) {
  const DualSolution& solution = fitted.solution;
  Machine machine = describe(plan_[current_], solution, model_.options.toKernel());
  machine.intercept += interceptShift(*space_, solution);
  machine.found = fitted.found;
  for (const int i : inOrderOfRows()) {
    if (solution.beta[i] == 0) continue;
    machine.supportIndices.push_back(rows_[points_[i]]);
    machine.coefficients.push_back(solution.beta[i]);
    machine.atBound.push_back(fitted.atBound(i) ? 1 : 0);
  }
  std::vector<int> columns(solution.weights ? space_->frame().axes() : 0);
  for (int axis = 0; axis < columns.size(); ++axis) columns[axis] = space_->frame().columnOf(axis);
  model_.machines.truncate(current_);
  model_.machines.append(machine, {solution.weights ? solution.weights->byAxis.data() : nullptr, columns.data(),
                                   static_cast<int>(columns.size())});
}

/// A machine that has not begun stands at w = 0, which has objectives only if it is feasible.
void SvmTrainer::recordWaiting(const ClassPair& classes) {
  const DualProblem problem = formulation_->pose(sampleOf(classes, pointsOf(classes)));
  DualSolution zero{.beta = std::vector<double>(problem.size()), .gradient = problem.target};
  zero.objectives.trusted = false;
  if (problem.allowsZero()) zero.evaluate(problem);
  model_.machines.append(describe(classes, zero, model_.options.toKernel()), {});
}

SvmSummary SvmTrainer::summary() {
  const bool done = settle().done;
  if (fit_) record(fit_->result());
  while (model_.machines.size() < plan_.size()) recordWaiting(plan_[model_.machines.size()]);
  SvmSummary summary = summarize(model_, iterations());
  if (!done) summary.status = Status::Running;
  return summary;
}

const SvmModel& SvmTrainer::model() {
  model_.summary = summary();
  if (model_.summary.status == Status::Running) {
    Pace unlimited;
    gatherSupportVectors(unlimited).resume();
  }
  model_.warnings = dataWarnings_;
  addWarnings(model_, static_cast<int>(rows_.size()), calibration_ ? calibration_->doubts() : CalibrationDoubts{});
  return model_;
}

Task SvmTrainer::gatherSupportVectors(Pace& pace) {
  std::vector<bool> used(data_.rows());
  for (const int i : model_.machines.supportIndices) used[i] = true;
  model_.supportIndices.clear();
  std::ranges::copy_if(rows_, std::back_inserter(model_.supportIndices), [&](int i) { return used[i]; });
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
