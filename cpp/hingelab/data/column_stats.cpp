#include "hingelab/data/column_stats.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace hingelab {

Task ColumnStats::measureRanges(const Matrix& matrix, std::span<const double> weights, Pace& pace) {
  low.assign(matrix.columns, kInfinity);
  high.assign(matrix.columns, -kInfinity);
  std::vector<int> storedRows(matrix.sparse() ? matrix.columns : 0);
  int weightedRows = 0;
  for (int i = 0; i < matrix.rows; ++i) {
    if (weights[i] == 0) continue;
    ++weightedRows;
    const Row row = matrix.row(i);
    row.forEach([&](int j, double value) {
      low[j] = value < low[j] ? value : low[j];
      high[j] = high[j] < value ? value : high[j];
    });
    if (matrix.sparse()) row.forEach([&](int j, double /*value*/) { ++storedRows[j]; });
    co_await pace.spend(cost::inOrder(row.size));
  }
  for (int j = 0; j < storedRows.size(); ++j) {
    if (storedRows[j] == weightedRows) continue;
    low[j] = std::min(low[j], 0.0);
    high[j] = std::max(high[j], 0.0);
  }
}

Task ColumnStats::measure(const Matrix& matrix, std::span<const double> weights, Pace& pace) {
  co_await measureRanges(matrix, weights, pace);
  const int columns = matrix.columns;
  const double totalWeight = std::accumulate(weights.begin(), weights.end(), 0.0);
  mean.assign(columns, 0);
  for (int i = 0; i < matrix.rows; ++i) {
    const double share = weights[i] / totalWeight;
    matrix.row(i).forEach([&](int j, double value) { mean[j] += share * value; });
    co_await pace.spend(cost::inOrder(matrix.row(i).size));
  }

  // Deviations are summed in units of the column's size, so that their squares neither overflow nor vanish.
  std::vector<double> perUnit(columns);
  for (int j = 0; j < columns; ++j) {
    mean[j] = std::clamp(mean[j], low[j], high[j]);
    perUnit[j] = 1 / std::max({-low[j], high[j], std::numeric_limits<double>::min()});
  }
  // Zeros are summed apart, stored or not, so that sparse and dense data give the same bits.
  deviation.assign(columns, 0);
  std::vector<double> nonzeroWeight(columns);
  for (int i = 0; i < matrix.rows; ++i) {
    const double rowWeight = weights[i];
    if (rowWeight == 0) continue;
    matrix.row(i).forEach([&](int j, double value) {
      const double weight = value != 0 ? rowWeight : 0;
      const double offset = (value - mean[j]) * perUnit[j];
      deviation[j] += weight * offset * offset;
      nonzeroWeight[j] += weight;
    });
    co_await pace.spend(cost::inOrder(matrix.row(i).size));
  }
  for (int j = 0; j < columns; ++j) {
    const double ofZeros = std::max(0.0, totalWeight - nonzeroWeight[j]) * std::pow(mean[j] * perUnit[j], 2);
    deviation[j] = std::sqrt((deviation[j] + ofZeros) / totalWeight) / perUnit[j];
  }
}

double ColumnStats::overallVariance() const {
  const auto columns = static_cast<double>(mean.size());
  // Taken from the first column's mean, so that equal means give exactly 0.
  double offset = 0;
  for (const double value : mean) offset += (value - mean[0]) / columns;
  double variance = 0;
  for (int j = 0; j < columns; ++j) variance += std::pow(deviation[j], 2) + std::pow(mean[j] - mean[0] - offset, 2);
  return variance / columns;
}

}  // namespace hingelab
