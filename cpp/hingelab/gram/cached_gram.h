#pragma once

#include <memory>

#include "hingelab/gram/class_rows.h"
#include "hingelab/gram/point_gram.h"
#include "hingelab/gram/row_cache.h"

namespace hingelab {

/// Computes full rows of K only for the variables that change, and keeps as many as fit. The size of the cache changes
/// how long a fit takes, never its result.
template <class Real>
class CachedGram : public PointGram<Real> {
 public:
  CachedGram(const Frame& frame, std::vector<Point<Real>> points, const Lattice* lattice);

  /// Call this first. `classRows` may be null.
  Task arrange(double cacheBytes, ClassRows<Real>* classRows, Pace& pace);

  Task subtract(std::span<const Change> changes, std::span<double> gradient, Pace& pace) override;
  [[nodiscard]] bool hasCheapRows() const override { return !rows_.prefersBatches(); }
  Task focus(std::span<const int> members, Pace& pace) override;
  double blockRow(int i, Real* row) override;
  const Real* heldBlockRow(int i, double& work) override;

 private:
  /// The block's rows are then full rows, and the cache holds them all in its place.
  [[nodiscard]] bool blockIsWhole() const { return members_.size() == this->points().size(); }

  [[nodiscard]] bool worthKeeping(const Change& change) const;
  Task subtractBatch(std::span<const Change> changes, std::span<double> gradient, Pace& pace);

  /// Writes what other machines know of row i, if it has room, and returns what is left to compute.
  Stretch recall(int i, Real* row);
  void remember(int i, const Real* row);

  /// A part of at most this width, which each row lacks either wholly or not at all.
  [[nodiscard]] int endOfPart(int first, int width) const;

  KernelRows<Real> rows_;
  ClassRows<Real>* classRows_ = nullptr;
  std::unique_ptr<RowCache<Real>> cache_;
  bool cheapValues_ = false;      ///< Computing one again costs no more than fetching it from memory.
  simd::Array<Real> spareParts_;  ///< For rows that are not worth keeping.
  std::span<const int> members_;
  std::vector<const Real*> held_;  ///< Each member's full row, or null.
  std::vector<int> unheld_;
};

}  // namespace hingelab
