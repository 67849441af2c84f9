#include "hingelab/models/svm_predictor.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "hingelab/core/error.h"
#include "hingelab/kernel/points.h"

namespace hingelab {
namespace {

constexpr ErrorCode kDamaged = ErrorCode::InvalidModel;

/// Makes each machine's indices count the model's support vectors rather than the training rows.
void renumber(SvmModel& model) {
  for (int m = 0; m < model.machines.size(); ++m) {
    auto next = model.supportIndices.begin();
    for (int& index : model.machines[m].supportIndices) {
      next = std::lower_bound(next, model.supportIndices.end(), index);
      if (next == model.supportIndices.end() || *next != index) {
        fail(kDamaged, "Machine %d names row %d, which is out of order or not among the support vectors.", m, index);
      }
      index = static_cast<int>(next++ - model.supportIndices.begin());
    }
  }
}

/// Gives each linear machine one support vector, its w.
void collapse(SvmModel& model) {
  const Matrix& vectors = model.supportVectors;
  std::vector<int> rows(vectors.rows);
  std::iota(rows.begin(), rows.end(), 0);
  // The coefficients sum to zero, so the origin may move into the data, where the sum keeps its digits.
  const Frame frame(vectors, rows, {.type = KernelType::Linear});
  Points<double> points;
  for (const int s : rows) points.append(frame, vectors.row(s));
  std::vector<int> columnOf(frame.axes());
  for (int column = 0; column < vectors.columns; ++column) {
    if (frame.axisOf(column) >= 0) columnOf[frame.axisOf(column)] = column;
  }

  Matrix planes{.columns = vectors.columns, .offsets = {0}};
  std::vector<double> sum(frame.axes());
  for (Machine& machine : model.machines) {
    for (int s = 0; s < machine.coefficients.size(); ++s) {
      points[machine.supportIndices[s]].addTo(sum.data(), machine.coefficients[s]);
    }
    for (int axis = 0; axis < frame.axes(); ++axis) {
      if (sum[axis] == 0) continue;
      planes.indices.push_back(columnOf[axis]);
      planes.values.push_back(std::exchange(sum[axis], 0));
    }
    planes.offsets.push_back(static_cast<int>(planes.values.size()));
    machine.supportIndices = {planes.rows++};
    machine.coefficients = {1};
  }
  model.supportVectors = std::move(planes);
}

}  // namespace

SvmPredictor::SvmPredictor(SvmModel model) : model_(std::move(model)) {
  check();
  renumber(model_);
  if (model_.options.kernel == KernelType::Linear) {
    collapse(model_);
    constexpr Kernel kPlainProduct{.type = KernelType::Polynomial, .gamma = 1, .degree = 1, .coef0 = 0};
    expansion_ = Expansion::create(model_.supportVectors, kPlainProduct, Precision::Double);
  } else {
    expansion_ = Expansion::create(model_.supportVectors, model_.options.toKernel(), model_.precision);
    model_.supportVectors = {.columns = model_.supportVectors.columns};
  }
}

void SvmPredictor::check() {
  model_.options.check(model_.classCount == 0);
  model_.supportVectors.checkAndSort("supportVectors");
  model_.scaler.check(model_.supportVectors.columns);
  if (model_.supportIndices.size() != model_.supportVectors.rows || !std::ranges::is_sorted(model_.supportIndices)) {
    fail(kDamaged, "supportIndices must hold an ascending row number for each of the %d support vectors.",
         model_.supportVectors.rows);
  }
  const std::vector<Machine> planned = planMachines(model_.classCount, model_.options.multiclass);
  if (planned.size() != model_.machines.size()) {
    fail(kDamaged, "The model should have %zu machines, but it has %zu.", planned.size(), model_.machines.size());
  }
  for (int m = 0; m < planned.size(); ++m) {
    const Machine& machine = model_.machines[m];
    if (machine.positive != planned[m].positive || machine.negative != planned[m].negative) {
      fail(kDamaged, "Machine %d does not have the classes that its place calls for.", m);
    }
    const std::size_t count = machine.supportIndices.size();
    if (machine.coefficients.size() != count || machine.atBound.size() != count) {
      fail(kDamaged, "Machine %d must have an entry in coefficients and atBound for each of its %zu rows.", m, count);
    }
  }
}

void SvmPredictor::forEachQuery(Matrix queries, const std::function<void(int, std::span<double>)>& use) const {
  model_.scaler.forEachBlock(std::move(queries), model_.supportVectors.columns, [&](const Matrix& block, int first) {
    expansion_->evaluate(block, model_.machines, [&](int i, std::span<double> values) {
      if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) {
        fail(ErrorCode::Overflow,
             "The kernel overflows on row %d of X: its values are too large for degree %d and this scaling.", first + i,
             model_.options.kernel == KernelType::Polynomial ? model_.options.degree : 1);
      }
      use(first + i, values);
    });
  });
}

std::vector<double> SvmPredictor::decisionValues(Matrix queries) const {
  std::vector<double> all = table(queries.rows, static_cast<int>(model_.machines.size()));
  forEachQuery(std::move(queries),
               [&](int i, std::span<double> values) { std::ranges::copy(values, &all[i * values.size()]); });
  return all;
}

std::vector<int> SvmPredictor::classify(Matrix queries) const {
  std::vector<int> classes(queries.rows);
  forEachQuery(std::move(queries), [&](int i, std::span<double> values) { classes[i] = winner(values); });
  return classes;
}

int SvmPredictor::winner(std::span<const double> values) const {
  if (values.size() == 1) return values[0] > 0 ? 1 : 0;
  if (model_.options.multiclass == Multiclass::OneVsRest) return std::ranges::max_element(values) - values.begin();
  std::vector<std::pair<int, double>> votesAndSums(model_.classCount);
  for (int m = 0; m < values.size(); ++m) {
    const Machine& machine = model_.machines[m];
    ++votesAndSums[values[m] > 0 ? machine.positive : machine.negative].first;
    votesAndSums[machine.positive].second += values[m];
    votesAndSums[machine.negative].second -= values[m];
  }
  return std::ranges::max_element(votesAndSums) - votesAndSums.begin();
}

std::vector<double> SvmPredictor::slacks(std::vector<double> values, const std::vector<double>& truths) const {
  const std::size_t count = model_.machines.size();
  for (std::size_t at = 0; at < std::min(values.size(), truths.size() * count); ++at) {
    const double truth = truths[at / count];
    const double side = truth == model_.machines[at % count].positive ? 1 : -1;
    const double shortfall =
        model_.classCount == 0 ? std::abs(truth - values[at]) - model_.options.epsilon : 1 - side * values[at];
    values[at] = std::max(0.0, shortfall);
  }
  return values;
}

std::vector<double> SvmPredictor::weights(int machine) const {
  if (machine < 0 || machine >= model_.supportVectors.rows) {
    fail(ErrorCode::Unsupported, "Only the machines of a linear model have weights.");
  }
  std::vector<double> dense(model_.supportVectors.columns);
  model_.supportVectors.row(machine).forEach([&](int column, double value) { dense[column] = value; });
  return dense;
}

}  // namespace hingelab
