#pragma once

#include <span>
#include <vector>

#include "hingelab/data/training_set.h"
#include "hingelab/linear/hinge.h"
#include "hingelab/linear/regularizer.h"

namespace hingelab {

struct Losses {
  double dataLoss = 0;
  double regularizationLoss = 0;
  double accuracy = 0;

  [[nodiscard]] double objective() const { return dataLoss + regularizationLoss; }
};

/// The training rows that have weight, as nonzeros in a frame whose origin lies in the data.
struct Samples {
  /// `rows` lists those of `data` that have weight. Call `place` next.
  Samples(const TrainingSet& data, std::span<const int> rows);

  Task place(const Matrix& features, std::span<const int> rows, Pace& pace);

  [[nodiscard]] int size() const { return static_cast<int>(labels.size()); }

  /// The multiply-adds that scoring sample i takes, roughly.
  [[nodiscard]] double work(int i) const { return (2.0 * points[i].size + 30) * (classes + 2); }

  Task measure(const Planes& planes, const Hinge& hinge, const Regularizer& regularizer, Losses& losses,
               Pace& pace) const;

  Frame frame;
  Points<double> points;
  int classes;
  std::vector<int> labels;
  std::vector<double> shares;  ///< Each sample's part of the total sample weight.
  std::vector<double> costs;   ///< The factor of its loss: its share times the weight of its class.
};

}  // namespace hingelab
