#pragma once

#include <vector>

#include "hingelab/core/report.h"
#include "hingelab/data/scaler.h"

namespace hingelab {

/// What a fit learns from: `labels` for a classifier or `targets` for a regression.
struct TrainingSet {
  Matrix features;
  std::vector<int> labels;  ///< Class numbers from 0. Each class needs a row with weight.
  std::vector<double> targets;
  std::vector<double> sampleWeights;  ///< 2 equals a repeated row, and 0 an absent one. Empty means all 1.
  std::vector<double> classWeights;   ///< Empty means all 1.

  /// Checks everything and fills in the default weights. The members below need this first.
  void check();

  [[nodiscard]] int rows() const { return features.rows; }
  [[nodiscard]] bool regression() const { return labels.empty(); }
  [[nodiscard]] int classCount() const { return static_cast<int>(classWeights.size()); }

  /// How much row i's loss counts.
  [[nodiscard]] double weight(int i) const { return sampleWeights[i] * (regression() ? 1 : classWeights[labels[i]]); }
};

/// What scaling a training set found out.
struct Preparation {
  Scaler scaler;
  ColumnStats stats;  ///< Of the scaled features.
  std::vector<Warning> warnings;

  /// Learns the scaler and applies it to `data` in place.
  Task run(TrainingSet& data, Scaling scaling, Pace& pace);
};

}  // namespace hingelab
