#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hingelab/gram/class_rows.h"
#include "hingelab/gram/gram.h"
#include "hingelab/gram/row_cache.h"
#include "hingelab/kernel/kernel_rows.h"

namespace hingelab {

/// Computes and caches whole rows of K, to update the gradient. A row is computed when its variable changes, and kept
/// for as long as the cache has room. Neither the size of the cache nor its contents affect any bit of the result.
template <class Real>
class FullRows {
 public:
  /// The rows are cut down to `columns`, and so is the gradient. `points` must outlive this. Call `arrange` next.
  FullRows(const Frame& frame, std::span<const Point<Real>> points, ColumnRange columns, const Lattice* lattice,
           const Tuning& tuning);
  /// Prepares the points and the cache. `classRows` may be null.
  Task arrange(double cacheBytes, ClassRows<Real>* classRows, Pace& pace);

  /// Implements Gram::subtract. The `inUse` rows that were used most recently are not evicted.
  Task subtract(std::span<const Change> changes, std::span<double> gradient, int inUse, Pace& pace);

  /// Returns row i if it is in the cache, and otherwise null.
  const Real* find(int i) { return cache_->find(i); }
  /// Returns row i, after computing it if it is not in the cache. The cost of that is added to `work`.
  const Real* fetch(int i, int inUse, double& work);

  [[nodiscard]] const KernelRows<Real>& kernelRows() const { return rows_; }
  /// Returns whether computing a value again costs no more than fetching it from memory.
  [[nodiscard]] bool hasCheapValues() const { return cheapValues_; }

 private:
  /// The kernel row of a variable that has changed, which is added to the gradient times `factor`.
  struct Needed {
    int index;
    Real factor;
    Real* row;            ///< Its place in the cache, or null if it is not worth keeping.
    ColumnRange lacking;  ///< The columns that are yet to be computed.
  };

  [[nodiscard]] bool worthKeeping(const Change& change) const;
  /// Finds a row in the cache, or makes room for it there if `keep` says so.
  Needed reserve(int i, bool keep, int inUse);
  /// Computes one range of columns in the rows that lack it, and then adds the rows to that range of `update_`.
  Task subtractPart(std::span<const Needed> rows, ColumnRange part, Pace& pace);
  /// Returns the range of columns that starts at `first`. It ends soon enough that no row lacks only some of it.
  [[nodiscard]] ColumnRange partFrom(int first) const;

  std::span<const Point<Real>> points_;
  KernelRows<Real> rows_;
  const Tuning::Cache& tuning_;
  ClassRows<Real>* classRows_ = nullptr;
  std::unique_ptr<RowCache<Real>> cache_;
  bool cheapValues_ = false;
  int partWidth_ = 0;
  int rowsAtOnce_ = 0;
  /// −K × changes is summed here, and joins the gradient in one addition. A worker can then find it without the
  /// gradient.
  simd::Array<double> update_;
  simd::Array<Real> spareParts_;  ///< The current part of each row that is not cached.
  // These are the arguments of KernelRows::computeBatch. They are members so that their memory is reused.
  std::vector<Point<Real>> pivots_;
  std::vector<Real*> emptyParts_;
};

}  // namespace hingelab
