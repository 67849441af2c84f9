#pragma once

#include <functional>
#include <span>
#include <vector>

#include "hingelab/models/linear_model.h"

namespace hingelab {

struct LossBreakdown {
  double dataLoss = 0;
  double regularizationLoss = 0;
  std::vector<double> terms;  ///< A row for each sample and a hinge term for each class.
};

/// Answers for a LinearModel.
class LinearPredictor {
 public:
  /// Throws if the model's parts disagree.
  explicit LinearPredictor(LinearModel model);

  /// A row for each query and a score for each class.
  [[nodiscard]] std::vector<double> decisionValues(Matrix queries) const;

  /// Class numbers. A tie goes to the first.
  [[nodiscard]] std::vector<int> classify(Matrix queries) const;

  /// Every row counts the same. `labels` holds a class number for each.
  [[nodiscard]] LossBreakdown losses(Matrix queries, const std::vector<int>& labels) const;

 private:
  [[nodiscard]] int classes() const { return static_cast<int>(model_.weights.size()); }
  void forEachQuery(Matrix queries, const std::function<void(int, std::span<double>)>& use) const;

  LinearModel model_;
};

}  // namespace hingelab
