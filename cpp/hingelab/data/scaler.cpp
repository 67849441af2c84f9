#include "hingelab/data/scaler.h"

#include <algorithm>
#include <cmath>

#include "hingelab/core/error.h"

namespace hingelab {

Scaler Scaler::learn(Scaling scaling, const ColumnStats& stats) {
  Scaler scaler;
  if (scaling == Scaling::None) return scaler;
  for (int j = 0; j < stats.mean.size(); ++j) {
    const double low = stats.low[j];
    const double high = stats.high[j];
    const double centre = scaling == Scaling::Standard ? stats.mean[j] : low / 2 + high / 2;
    const double spread = scaling == Scaling::Standard ? stats.deviation[j] : high / 2 - low / 2;
    scaler.shift.push_back(centre);
    scaler.factor.push_back(low < high ? 1 / spread : 0);
    if (!std::isfinite(high - low) || !std::isfinite(scaler.factor[j])) {
      fail(ErrorCode::Overflow, "Column %d runs from %g to %g, which cannot be scaled in double precision.", j, low,
           high);
    }
  }
  return scaler;
}

void Scaler::scaleRow(Matrix& matrix, int i) const {
  if (identity()) return;
  double* scaled = matrix.values.data() + matrix.start(i);
  matrix.row(i).forEach([&](int j, double value) { *scaled++ = (value - shift[j]) * factor[j]; });
}

void Scaler::scaleStats(ColumnStats& stats) const {
  for (int j = 0; j < factor.size(); ++j) {
    for (double* value : {&stats.low[j], &stats.high[j], &stats.mean[j]}) *value = (*value - shift[j]) * factor[j];
    stats.deviation[j] *= factor[j];
  }
}

void Scaler::check(int columns) const {
  if (shift.size() == factor.size() && (identity() || factor.size() == columns)) return;
  fail(ErrorCode::InvalidModel, "The scaler has %zu shifts and %zu factors for %d columns.", shift.size(),
       factor.size(), columns);
}

void Scaler::forEachBlock(Matrix queries, int columns, const std::function<void(const Matrix&, int)>& use) const {
  if (queries.rows == 0) return;
  if (queries.columns != columns) {
    fail(ErrorCode::InvalidData, "The model was trained on %d columns, but row 0 of X has %d.", columns,
         queries.columns);
  }
  queries.checkAndSort("X");
  if (!queries.sparse() || std::ranges::all_of(shift, [](double value) { return value == 0; })) {
    for (int i = 0; i < queries.rows; ++i) scaleRow(queries, i);
    use(queries, 0);
    return;
  }
  constexpr int kBlockValues = 1 << 20;
  for (int first = 0; first < queries.rows;) {
    Matrix block{.columns = columns};
    while (first + block.rows < queries.rows && block.values.size() < kBlockValues) {
      block.append(queries.row(first + block.rows));
      scaleRow(block, block.rows - 1);
    }
    use(block, first);
    first += block.rows;
  }
}

}  // namespace hingelab
