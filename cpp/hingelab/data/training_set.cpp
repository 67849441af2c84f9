#include "hingelab/data/training_set.h"

#include <algorithm>
#include <cmath>

#include "hingelab/core/error.h"

namespace hingelab {

using enum ErrorCode;

namespace {

void checkLength(const char* name, std::size_t length, int rows) {
  if (length != rows) fail(InvalidData, "X has %d rows, but %s has %zu entries.", rows, name, length);
}

void checkSampleWeights(const std::vector<double>& weights) {
  double total = 0;
  for (int i = 0; i < weights.size(); ++i) {
    if (!std::isfinite(weights[i]) || weights[i] < 0) {
      fail(InvalidData, "sampleWeight must hold finite numbers, 0 or more, but row %d is %s.", i,
           show(weights[i]).c_str());
    }
    total += weights[i];
  }
  if (total == 0 || !std::isfinite(total)) {
    fail(InvalidData, "sampleWeight must have a finite sum above 0, but it is %s.", show(total).c_str());
  }
}

void checkClasses(TrainingSet& data) {
  if (data.classWeights.empty())
    data.classWeights.assign(std::clamp(std::ranges::max(data.labels), 0, data.rows()) + 1, 1);
  for (const double weight : data.classWeights) checkPositive("classWeight", weight);
  std::vector<int> rowsOf(data.classCount());
  for (int i = 0; i < data.rows(); ++i) {
    const int label = data.labels[i];
    if (label < 0 || label >= data.classCount()) {
      fail(InvalidData, "Labels must run from 0 to %d, but row %d has %d.", data.classCount() - 1, i, label);
    }
    if (data.weight(i) > 0) ++rowsOf[label];
  }
  if (data.classCount() < 2) fail(InvalidData, "A classifier needs at least two classes, but y has one.");
  for (int k = 0; k < data.classCount(); ++k) {
    if (rowsOf[k] == 0) fail(InvalidData, "Class %d has no row with a weight above 0.", k);
  }
}

void warnOfUnevenRanges(const ColumnStats& stats, std::vector<Warning>& warnings) {
  const auto range = [&](int j) { return stats.high[j] - stats.low[j]; };
  int widest = -1;
  int narrowest = -1;
  for (int j = 0; j < stats.low.size(); ++j) {
    if (range(j) == 0) continue;
    if (widest < 0 || range(j) > range(widest)) widest = j;
    if (narrowest < 0 || range(j) < range(narrowest)) narrowest = j;
  }
  if (widest < 0 || range(widest) < 1000 * range(narrowest)) return;
  warnings.push_back({"uneven-ranges", format("Column %d spans %.3g and column %d only %.3g, so the wide one drowns "
                                              "the narrow one. Set scaling to \"standard\".",
                                              widest, range(widest), narrowest, range(narrowest))});
}

}  // namespace

void TrainingSet::check(LearningTask task) {
  const bool classifies = task == LearningTask::Classification;
  const bool regresses = task == LearningTask::Regression;
  if (!classifies && !(labels.empty() && classWeights.empty()))
    fail(InvalidData, "Only a classifier takes labels or class weights.");
  if (!regresses && !targets.empty()) fail(InvalidData, "Only a regression takes targets.");
  if (rows() == 0) fail(InvalidData, "X must have at least one row, but it has none.");
  if (features.columns == 0) fail(InvalidData, "X must have at least one column, but row 0 has none.");
  features.checkAndSort("X");
  if (classifies || regresses) checkLength("y", classifies ? labels.size() : targets.size(), rows());
  if (sampleWeights.empty()) sampleWeights.assign(rows(), 1);
  checkLength("sampleWeight", sampleWeights.size(), rows());
  checkSampleWeights(sampleWeights);
  if (classifies) checkClasses(*this);
  for (int i = 0; i < targets.size(); ++i) {
    if (!std::isfinite(targets[i])) {
      fail(InvalidData, "y must hold finite numbers, but row %d is %s.", i, show(targets[i]).c_str());
    }
  }
}

Task Preparation::learn(const TrainingSet& data, Scaling scaling, Pace& pace) {
  co_await stats.measure(data.features, data.sampleWeights, pace);
  scaler = Scaler::learn(scaling, stats);
  if (scaler.identity()) warnOfUnevenRanges(stats, warnings);
  scaler.scaleStats(stats);
}

Task Preparation::inspect(const TrainingSet& data, Pace& pace) {
  co_await stats.measureRanges(data.features, data.sampleWeights, pace);
  warnOfUnevenRanges(stats, warnings);
}

Task Preparation::apply(Matrix& features, Pace& pace) {
  if (scaler.identity()) co_return;
  Scaler stored = scaler;
  // The offset is the scaled value of a zero. That lies among the column's other values, so no digits are lost.
  offset.assign(features.columns, 0);
  for (int j = 0; j < features.columns; ++j) {
    const double zero = -scaler.shift[j] * scaler.factor[j];
    if (zero < stats.low[j] || zero > stats.high[j]) continue;
    stored.shift[j] = 0;
    offset[j] = zero;
    for (double* value : {&stats.low[j], &stats.high[j], &stats.mean[j]}) *value -= zero;
  }
  for (int i = 0; i < features.rows; ++i) {
    stored.scaleRow(features, i);
    co_await pace.spend(cost::inOrder(features.row(i).size));
  }
}

}  // namespace hingelab
