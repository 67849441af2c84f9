#pragma once

#include <functional>
#include <vector>

#include "hingelab/core/names.h"
#include "hingelab/data/column_stats.h"
#include "hingelab/data/matrix.h"

namespace hingelab {

enum class Scaling {
  None,
  Standard,  ///< Mean 0 and standard deviation 1.
  MinMax,    ///< From −1 to 1.
};

template <>
inline constexpr auto kNames<Scaling> = std::to_array<Named<Scaling>>({
    {Scaling::None, "none"},
    {Scaling::Standard, "standard"},
    {Scaling::MinMax, "min-max"},
});

/// A feature becomes (x − shift) × factor. With empty arrays it stays as it is.
struct Scaler {
  std::vector<double> shift;
  std::vector<double> factor;

  /// A constant column becomes 0.
  static Scaler learn(Scaling scaling, const ColumnStats& stats);

  [[nodiscard]] bool identity() const { return factor.empty(); }

  /// A sparse row may be scaled in place only if no column is shifted.
  void scaleRow(Matrix& matrix, int i) const;
  void scaleStats(ColumnStats& stats) const;

  /// Throws unless this could scale a model's `columns` features.
  void check(int columns) const;

  /// Checks the rows that a model of `columns` features is asked about, and calls `use(block, firstRow)` on scaled
  /// blocks of them, so that sparse rows that a shift fills in never all exist at once.
  void forEachBlock(Matrix queries, int columns, const std::function<void(const Matrix&, int)>& use) const;
};

}  // namespace hingelab
