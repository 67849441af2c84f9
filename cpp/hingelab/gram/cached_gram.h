#pragma once

#include <memory>

#include "hingelab/gram/point_gram.h"
#include "hingelab/gram/row_cache.h"

namespace hingelab {

/// Computes full rows of K only for the variables that change, and keeps as many as fit. The size of the cache changes
/// how long a fit takes, never its result.
template <class Real>
class CachedGram : public PointGram<Real> {
 public:
  CachedGram(const Frame& frame, std::vector<Point<Real>> points);

  /// Call this first.
  Task arrange(double cacheBytes, Pace& pace);

  Task subtract(std::span<const Change> changes, std::span<double> gradient, Pace& pace) override;
  [[nodiscard]] bool hasCheapRows() const override { return !rows_.prefersBatches(); }
  Task focus(std::span<const int> members, Pace& pace) override;
  double blockRow(int i, Real* row) override;

 private:
  /// Whether a block computes its own short rows, and leaves the full ones for a batch.
  [[nodiscard]] bool defersRows() const { return rows_.prefersBatches() && (members_.size() < this->points().size()); }

  /// Makes `found` point to the row of each change.
  Task fetch(std::span<const Change> changes, std::vector<const Real*>& found, Pace& pace);

  /// A short row without its full one. K is symmetric, so the rows that are held give their part of it.
  double assembleRow(int i, Real* row);

  KernelRows<Real> rows_;
  std::unique_ptr<RowCache<Real>> cache_;
  bool cheapValues_ = false;  ///< Computing one again costs no more than fetching it from memory.
  std::span<const int> members_;
  std::vector<const Real*> held_;  ///< Each member's full row, or null.
  std::vector<int> unheld_;
};

}  // namespace hingelab
