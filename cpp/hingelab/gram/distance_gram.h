#pragma once

#include <span>
#include <vector>

#include "hingelab/gram/distances.h"
#include "hingelab/gram/point_gram.h"

namespace hingelab {

/// The Gram of an RBF kernel, whose values come from Distances that other values of γ use too. They round a little
/// differently from a CachedGram's, but are as accurate. No bit depends on what either cache holds.
class DistanceGram final : public PointGram<float> {
 public:
  /// Returns whether single precision can hold the distances that matter to this kernel, in the data's own units.
  static bool suits(const Kernel& kernel);

  /// `distances` must be those of the same points, and must outlive this.
  DistanceGram(const Frame& frame, std::vector<Point<float>> points, Distances& distances, double cacheBytes,
               const Tuning::Layout& layout);

  Task subtract(std::span<const Change> changes, std::span<double> gradient, Pace& pace) override;
  [[nodiscard]] bool hasCheapRows() const override { return false; }
  Task focus(std::span<const int> members, Pace& pace) override;
  double blockRow(int i, float* row) override;

 private:
  /// Computes, in one batch, the distances that the rows of these points will need.
  Task prefetch(std::span<const int> pivots, Pace& pace);
  /// Returns point i's kernel row, which stays valid during the next three calls. The cost of computing it, if it is
  /// not in the cache, is added to `work`.
  const float* fetch(int i, double& work);

  Distances& distances_;
  RowCache<float> cache_;
  std::span<const int> members_;
};

}  // namespace hingelab
