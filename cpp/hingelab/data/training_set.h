#pragma once

#include <vector>

#include "hingelab/core/report.h"
#include "hingelab/data/scaler.h"

namespace hingelab {

enum class LearningTask { Classification, Regression, OneClass };

template <>
inline constexpr auto kNames<LearningTask> = std::to_array<Named<LearningTask>>({
    {LearningTask::Classification, "classification"},
    {LearningTask::Regression, "regression"},
    {LearningTask::OneClass, "one-class"},
});

/// What a fit learns from: `labels` for a classifier, `targets` for a regression, and neither for one class.
struct TrainingSet {
  Matrix features;
  std::vector<int> labels;  ///< Class numbers from 0. Each class needs a row with weight.
  std::vector<double> targets;
  std::vector<double> sampleWeights;  ///< 2 equals a repeated row, and 0 an absent one. Empty means all 1.
  std::vector<double> classWeights;   ///< Empty means all 1.

  /// Throws unless this is data for the task, and fills in the default weights. The members below need this first.
  void check(LearningTask task = LearningTask::Classification);

  [[nodiscard]] int rows() const { return features.rows; }
  [[nodiscard]] int classCount() const { return static_cast<int>(classWeights.size()); }

  /// How much row i's loss counts.
  [[nodiscard]] double weight(int i) const { return sampleWeights[i] * (labels.empty() ? 1 : classWeights[labels[i]]); }
};

/// What scaling a training set found out.
struct Preparation {
  Scaler scaler;
  ColumnStats stats;  ///< Of the scaled features.
  std::vector<Warning> warnings;

  /// What `apply` left out: a scaled feature is its stored value, or 0 if there is none, plus this. Empty means zeros.
  std::vector<double> offset;

  /// Learns the scaler, which is the same however the data is stored.
  Task learn(const TrainingSet& data, Scaling scaling, Pace& pace);

  /// In place of `learn`, where nothing is scaled and no mean or deviation is needed: only the warnings.
  Task inspect(const TrainingSet& data, Pace& pace);

  /// Scales the rows in place. A column with zeros keeps them, stored or not: its shift goes to `offset`, and out of
  /// `stats`.
  Task apply(Matrix& features, Pace& pace);
};

}  // namespace hingelab
