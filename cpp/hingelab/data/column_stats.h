#pragma once

#include <span>
#include <vector>

#include "hingelab/core/pace.h"
#include "hingelab/core/task.h"
#include "hingelab/data/matrix.h"

namespace hingelab {

/// Of each column, over the rows that have weight, counting the zeros that sparse rows leave out.
struct ColumnStats {
  std::vector<double> low;
  std::vector<double> high;
  std::vector<double> mean;
  std::vector<double> deviation;  ///< Exactly 0 for a constant column.

  Task measure(const Matrix& matrix, std::span<const double> weights, Pace& pace);

  /// Only `low` and `high`, in one pass of the three.
  Task measureRanges(const Matrix& matrix, std::span<const double> weights, Pace& pace);

  /// The variance of all the matrix's entries, taken as one list.
  [[nodiscard]] double overallVariance() const;
};

}  // namespace hingelab
