#pragma once

#include <optional>
#include <span>
#include <vector>

#include "hingelab/gram/row_cache.h"
#include "hingelab/kernel/kernel_rows.h"

namespace hingelab {

/// A cache of the squared distances ‖x − z‖² between scaled rows, in single precision. They take nearly all the time of
/// an RBF value on wide data, and do not depend on γ, so a search keeps them from one fit to the next.
class Distances {
 public:
  /// Only the rows listed are used, and a point is a place in that list. Call `arrange` next.
  Distances(const Matrix& matrix, std::span<const int> rows, Scaler scaler, const Tuning::Layout& layout);
  Distances(const Distances&) = delete;
  Distances& operator=(const Distances&) = delete;

  /// Prepares the points and the cache. The matrix and the rows must be those that the constructor was given.
  Task arrange(const Matrix& matrix, std::span<const int> rows, double cacheBytes, Pace& pace);

  /// Computes the missing rows of these points together, which is faster than one at a time. It stops once the cache
  /// has no room for more of them.
  Task prefetch(std::span<const int> pivots, Pace& pace);

  /// Returns the distances from point i, which are valid until the next call. The cost of computing them, if they are
  /// not in the cache, is added to `work`.
  const float* fetch(int i, double& work);

  /// Returns the length of a row, which is padded as in KernelRows.
  [[nodiscard]] int width() const { return products_->width(); }

 private:
  /// Turns point i's row of products into distances, by ‖x − z‖² = ‖x‖² + ‖z‖² − 2 x·z.
  void toDistances(int i, float* row) const;

  Frame frame_;
  Tuning::Layout layout_;
  Points<float> points_;
  std::optional<Lattice> lattice_;
  std::optional<KernelRows<float>> products_;
  simd::Array<float> halfNorms_;
  std::optional<RowCache<float>> cache_;
};

}  // namespace hingelab
