#include "hingelab/linear/samples.h"

#include <algorithm>
#include <cmath>

#include "hingelab/core/error.h"

namespace hingelab {

Samples::Samples(const TrainingSet& data, std::span<const int> rows)
    : frame(data.features, rows, {.type = KernelType::Linear}), classes(data.classCount()) {
  double total = 0;
  for (const int i : rows) total += data.sampleWeights[i];
  for (const int i : rows) {
    labels.push_back(data.labels[i]);
    shares.push_back(data.sampleWeights[i] / total);
    costs.push_back(data.weight(i) / total);
  }
}

Task Samples::place(const Matrix& features, std::span<const int> rows, Pace& pace) {
  co_await points.appendAll(frame, features, rows, pace);
  if (!(points.largestHalfNorm() < 1e200)) {
    fail(ErrorCode::Overflow, "The features are too large to train on. Set scaling to \"standard\".");
  }
}

Task Samples::measure(const Planes& planes, const Hinge& hinge, const Regularizer& regularizer, Losses& losses,
                      Pace& pace) const {
  losses = {};
  std::vector<double> padded(planes.stride());
  const std::span scores = std::span(padded).first(classes);
  double wrong = 0;
  for (int i = 0; i < size(); ++i) {
    planes.score(points[i], scores.data());
    if (std::ranges::max_element(scores) - scores.begin() != labels[i]) wrong += shares[i];
    losses.dataLoss += costs[i] * hinge.toTerms(scores, labels[i]);
    co_await pace.spend(work(i));
  }
  losses.accuracy = std::max(0.0, 1 - wrong);
  for (int axis = 0; axis < planes.axes(); ++axis) {
    for (int k = 0; k < classes; ++k) losses.regularizationLoss += regularizer.value(planes.weight(axis, k));
    co_await pace.spend(30.0 * classes);
  }
  if (!std::isfinite(losses.objective())) {
    fail(ErrorCode::Overflow, "The objective overflows. Lower learningRate, or set scaling to \"standard\".");
  }
}

}  // namespace hingelab
