#include "hingelab/svm/train/machine_fitter.h"

#include <algorithm>
#include <utility>

#include "hingelab/linear_dual/linear_kernel_solver.h"
#include "hingelab/svm/train/calibration.h"
#include "hingelab/svm/train/defaults.h"
#include "hingelab/svm/train/family.h"
#include "hingelab/svm/train/report.h"
#include "hingelab/svm/train/review.h"

namespace hingelab {
namespace {

/// With probabilities, the share of a machine's progress that its own fit makes up. The calibration folds are the rest.
constexpr double kShareBeforeCalibration = 0.3;

bool canShareClassRows(const SvmModel& model) {
  const Kernel kernel = model.options.toKernel();
  return model.options.multiclass == Multiclass::OneVsOne && !kernel.linear() && !kernel.precomputed();
}

/// Returns Kβ, or nothing if it cannot be read reliably from the gradient.
std::vector<double> productsOf(const Fitted& fitted) {
  if (fitted.solution.status != Status::Converged || fitted.solution.weights) return {};
  std::vector<double> products = fitted.problem.target;
  for (int i = 0; i < products.size(); ++i) products[i] -= fitted.solution.gradient[i];
  return products;
}

}  // namespace

MachineFitter::MachineFitter(const SvmModel& model, const TrainingSet& data, const Machines& start, Settings settings)
    : model_(model),
      start_(start),
      workers_(settings.workers),
      targetUnit_(targetUnit(data)),
      formulation_(chooseFormulation(model.task, model.options)),
      plan_(planMachines(model.classCount, model.options.multiclass)),
      rows_(data, model.task, canShareClassRows(model), settings.heldOut),
      sharing_(chooseSharing(model, data.features, static_cast<int>(plan_.size()), rows_.mostPoints(plan_[0]),
                             settings.threads, settings.tuning.threads)) {
  const std::vector<int>& rows = rows_.rows();
  if (usesLinearSolver(model)) {
    linearSolver_ = std::make_unique<LinearKernelSolver>(data.features, rows, model.scaler, settings.tuning);
    return;
  }
  const Kernel kernel = model.options.toKernel().linear() ? kPlainProduct : model.options.toKernel();
  const double bytes = model.options.cacheBytes() / (sharing_.what == Sharing::Of::Rows ? 1 : sharing_.threads);
  kernelSolver_ = std::make_unique<KernelSolver>(data.features, rows, kernel, model.scaler, bytes, settings.tuning,
                                                 workersFor(Sharing::Of::Rows));
  if (!settings.heldOut.empty()) kernelSolver_->space().expectOtherGammas();
  if (settings.inherited && settings.inherited->space().standInFor(kernelSolver_->space()))
    kernelSolver_ = std::move(settings.inherited);
}

void MachineFitter::changeCost() { formulation_ = chooseFormulation(model_.task, model_.options); }

JobRunner MachineFitter::machineRunner(Pace& pace) {
  return [this, &pace](int m, Portion progress, Outcome& outcome) { return fitMachine(m, progress, outcome, pace); };
}

JobRunner MachineFitter::foldRunner(Pace& pace) {
  return [this, &pace](int fold, Portion progress, Outcome& outcome) { return fitFold(fold, progress, outcome, pace); };
}

void MachineFitter::choose(int m) {
  classes_ = plan_[m];
  selection_ = rows_.selectionOf(classes_);
  sample_ = rows_.sampleOf(classes_, selection_.points);
  if (model_.options.probability) foldOf_ = Calibration::foldsOf(sample_, model_.options.seed);
}

DualSettings MachineFitter::settingsFor(Portion progress) const {
  return {.tolerance = *model_.options.tolerance,
          .targetUnit = targetUnit_,
          .maxIterations = model_.options.maxIterations.value_or(std::max(1e7, 100.0 * sample_.size())),
          .progressFrom = progress.from,
          .progressSpan = progress.span};
}

Task MachineFitter::fitMachine(int m, Portion progress, Outcome& outcome, Pace& pace) {
  const SvmOptions& options = model_.options;
  choose(m);
  outcome_ = &outcome;
  const Portion own{progress.from, options.probability ? kShareBeforeCalibration * progress.span : progress.span};
  const DualSettings settings = settingsFor(own);
  WarmStart start = start_.empty() ? WarmStart{} : rows_.startFrom(start_, m, selection_.points);
  start.products = std::exchange(lastProducts_, {});
  co_await fit_.emplace(*formulation_, sample_, solver(), selection_).solve(start, settings, pace);
  const Fitted fitted = fit_->result();
  fit_.reset();
  describeFitted(fitted, outcome);
  outcome.values = fitted.values();
  outcome.memorized = options.toKernel().radial() && hasMemorized(fitted);
  if (plan_.size() == 1 && !options.nu && !options.probability) lastProducts_ = productsOf(fitted);
  if (!options.probability) co_return;

  outcome.heldOut = outcome.values;
  if (foldOf_.empty()) co_return;
  foldStart_ = {fitted.solution.beta, std::vector<std::uint8_t>(sample_.size())};
  for (int i = 0; i < sample_.size(); ++i) foldStart_.atBound[i] = fitted.atBound(i) ? 1 : 0;
  co_await holdOut({own.from + own.span, progress.span - own.span}, outcome.heldOut, pace);
}

Task MachineFitter::holdOut(Portion progress, std::vector<double>& values, Pace& pace) {
  Workers* workers = workersFor(Sharing::Of::Folds);
  folds_.emplace(Calibration::kFolds, foldRunner(pace), solver(), progress, workers,
                 workers != nullptr ? Message::of(foldStart_.coefficients, foldStart_.atBound) : Message());
  for (int fold = 0; fold < Calibration::kFolds; ++fold) {
    Outcome outcome;
    co_await folds_->next(outcome, pace);
    for (int i = 0; i < sample_.size(); ++i) {
      if (foldOf_[i] == fold) values[i] = outcome.values[i];
    }
  }
}

Task MachineFitter::fitFold(int fold, Portion progress, Outcome& outcome, Pace& pace) {
  Sample rest = sample_;
  for (int i = 0; i < rest.size(); ++i) {
    if (foldOf_[i] == fold) rest.weights[i] = 0;
  }
  const DualSettings settings = settingsFor(progress);
  MachineFit fit(*formulation_, std::move(rest), solver(), selection_);
  co_await fit.solve(foldStart_, settings, pace);
  outcome.values = fit.result().values();
}

Task MachineFitter::prepareToAnswer(Pace& pace) {
  if (sharing_.what == Sharing::Of::Rows) co_await kernelSolver_->space().placePoints(pace);
}

Task MachineFitter::answer(Message& request, Message& reply, Pace& pace) {
  if (sharing_.what == Sharing::Of::Rows) {
    co_await kernelSolver_->space().answer(request, reply, pace);
    co_return;
  }
  const bool ofFolds = sharing_.what == Sharing::Of::Folds;
  if (ofFolds) {
    choose(0);
    request.read(foldStart_.coefficients, foldStart_.atBound);
  }
  const JobRunner run = ofFolds ? foldRunner(pace) : machineRunner(pace);
  co_await JobQueue::answer(request, run, solver(), reply, pace);
}

void MachineFitter::describeFitted(const Fitted& fitted, Outcome& outcome) const {
  outcome.plane = solver().planeOf(fitted.solution);
  Machine& machine = outcome.machine = describe(classes_, fitted.solution, model_.options.toKernel());
  machine.intercept += outcome.plane.interceptShift;
  machine.found = fitted.found;
  rows_.listSupport(fitted, selection_.points, machine);
}

const Outcome& MachineFitter::soFar() {
  if (fit_) describeFitted(fit_->result(), *outcome_);
  return *outcome_;
}

Machine MachineFitter::waitingMachine(int m) const {
  const DualProblem problem = formulation_->pose(rows_.sampleOf(plan_[m], rows_.selectionOf(plan_[m]).points));
  DualSolution zero{.beta = std::vector<double>(problem.size()), .gradient = problem.target};
  zero.objectives.trusted = false;
  if (problem.allowsZero()) zero.evaluate(problem);
  return describe(plan_[m], zero, model_.options.toKernel());
}

}  // namespace hingelab
