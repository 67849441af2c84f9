#include "hingelab/models/calibration.h"

#include <algorithm>
#include <numeric>

#include "hingelab/core/random.h"

namespace hingelab {
namespace {

/// Each side's rows are dealt out in turn, so that every fold has its share of both.
std::vector<int> stratifiedFolds(const Sample& sample, std::uint64_t seed) {
  std::vector<int> order(sample.size());
  std::iota(order.begin(), order.end(), 0);
  Random(seed).shuffle(order);
  std::vector<int> folds(sample.size());
  int dealt = 0;
  for (const double side : {-1, 1}) {
    for (const int i : order) {
      if (sample.targets[i] == side) folds[i] = dealt++ % Calibration::kFolds;
    }
  }
  return folds;
}

}  // namespace

Task Calibration::run(const Fitted& whole, std::span<const double> frequencies, std::uint64_t seed,
                      DualSettings settings, Pace& pace) {
  std::vector<double> values(sample.size());
  WarmStart start{whole.solution.beta, std::vector<bool>(sample.size())};
  for (int i = 0; i < sample.size(); ++i) {
    values[i] = whole.value(i);
    start.atBound[i] = whole.atBound(i);
  }
  const int positives = static_cast<int>(std::ranges::count(sample.targets, 1.0));
  heldOut = std::min(positives, sample.size() - positives) >= kFolds;

  const std::vector<int> folds = stratifiedFolds(sample, seed);
  settings.progressSpan /= kFolds;
  for (int fold = 0; heldOut && fold < kFolds; ++fold) {
    Sample rest = sample;
    for (int i = 0; i < sample.size(); ++i) {
      if (folds[i] == fold) rest.weights[i] = 0;
    }
    MachineFit fit(formulation, std::move(rest), space, points);
    co_await fit.solve(start, settings, pace);
    const Fitted fitted = fit.result();
    for (int i = 0; i < sample.size(); ++i) {
      if (folds[i] == fold) values[i] = fitted.value(i);
    }
    settings.progressFrom += settings.progressSpan;
  }
  co_await scaling.fit(values, sample.targets, frequencies, pace);
}

}  // namespace hingelab
