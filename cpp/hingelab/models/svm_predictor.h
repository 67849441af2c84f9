#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "hingelab/models/expansion.h"
#include "hingelab/models/svm_model.h"

namespace hingelab {

/// Answers for an SvmModel. An answer does not depend on which other rows are asked about.
class SvmPredictor {
 public:
  /// Throws if the model's parts disagree.
  explicit SvmPredictor(SvmModel model);

  /// A row for each query and a value for each machine. For a regression, these are the predictions.
  [[nodiscard]] std::vector<double> decisionValues(Matrix queries) const;

  /// Class numbers. One-vs-one takes a vote, and a tie goes to the larger sum of decision values.
  [[nodiscard]] std::vector<int> classify(Matrix queries) const;

  /// How far each of these decision values falls short of its margin, or outside the tube. `truths` holds each row's
  /// class number or target.
  [[nodiscard]] std::vector<double> slacks(std::vector<double> values, const std::vector<double>& truths) const;

  /// A linear machine's w.
  [[nodiscard]] std::vector<double> weights(int machine) const;

 private:
  void check();
  void forEachQuery(Matrix queries, const std::function<void(int, std::span<double>)>& use) const;
  [[nodiscard]] int winner(std::span<const double> values) const;

  SvmModel model_;
  std::unique_ptr<Expansion> expansion_;
};

}  // namespace hingelab
