#include "hingelab/data/column_stats.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace hingelab {

Task ColumnStats::measure(const Matrix& matrix, std::span<const double> weights, Pace& pace) {
  const int columns = matrix.columns;
  const double totalWeight = std::accumulate(weights.begin(), weights.end(), 0.0);
  const auto weighted = std::ranges::count_if(weights, [](double weight) { return weight > 0; });
  low.assign(columns, kInfinity);
  high.assign(columns, -kInfinity);
  mean.assign(columns, 0);
  deviation.assign(columns, 0);
  std::vector<int> storedRows(columns, matrix.sparse() ? 0 : weighted);
  std::vector<double> storedShare(columns);

  for (int i = 0; i < matrix.rows; ++i) {
    if (weights[i] == 0) continue;
    const double share = weights[i] / totalWeight;
    const Row row = matrix.row(i);
    row.forEach([&](int j, double value) {
      low[j] = value < low[j] ? value : low[j];
      high[j] = high[j] < value ? value : high[j];
      mean[j] += share * value;
    });
    if (matrix.sparse()) {
      row.forEach([&](int j, double /*value*/) {
        ++storedRows[j];
        storedShare[j] += share;
      });
    }
    co_await pace.spend(cost::inOrder(row.size));
  }

  // Deviations are summed in units of the column's size, so that their squares neither overflow nor vanish.
  std::vector<double> perUnit(columns);
  for (int j = 0; j < columns; ++j) {
    const bool hasZeros = storedRows[j] < weighted;
    if (hasZeros) low[j] = std::min(low[j], 0.0);
    if (hasZeros) high[j] = std::max(high[j], 0.0);
    mean[j] = std::clamp(mean[j], low[j], high[j]);
    perUnit[j] = 1 / std::max({-low[j], high[j], std::numeric_limits<double>::min()});
    if (hasZeros) deviation[j] = std::max(0.0, 1 - storedShare[j]) * std::pow(mean[j] * perUnit[j], 2);
  }
  for (int i = 0; i < matrix.rows; ++i) {
    if (weights[i] == 0) continue;
    const double share = weights[i] / totalWeight;
    matrix.row(i).forEach([&](int j, double value) {
      const double offset = (value - mean[j]) * perUnit[j];
      deviation[j] += share * offset * offset;
    });
    co_await pace.spend(cost::inOrder(matrix.row(i).size));
  }
  for (int j = 0; j < columns; ++j) deviation[j] = std::sqrt(deviation[j]) / perUnit[j];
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
