#include "hingelab/kernel/frame.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "hingelab/core/random.h"

namespace hingelab {
namespace {

constexpr int kSampleSize = 32;

/// A common value if there is one, since coordinates that become zero cost nothing; otherwise the median.
double typicalValue(std::span<double> sample) {
  std::sort(sample.data(), sample.data() + sample.size());
  double typical = sample[sample.size() / 2];
  int longest = kSampleSize / 8;
  for (int i = 0, run = 0; i < sample.size(); ++i) {
    run = i > 0 && sample[i] == sample[i - 1] ? run + 1 : 1;
    if (run <= longest) continue;
    longest = run;
    typical = sample[i];
  }
  return typical;
}

}  // namespace

Frame::Frame(const Matrix& matrix, std::span<const int> rows, const Kernel& kernel)
    : kernel_(kernel), axisOf_(matrix.columns, matrix.sparse() ? -1 : 0) {
  if (kernel.type != KernelType::Linear) scale_ = std::sqrt(kernel.gamma);
  if (kernel.type == KernelType::Rbf) scale_ *= std::sqrt(2 * std::numbers::log2e);
  if (matrix.sparse()) {
    for (const int i : rows) matrix.row(i).forEach([&](int column, double /*value*/) { axisOf_[column] = 0; });
  }
  int count = 0;
  for (int& axis : axisOf_) {
    if (axis == 0) axis = count++;
  }
  origin_.resize(count);
  if (kernel.ignoresOrigin()) chooseOrigin(matrix, rows);
}

void Frame::chooseOrigin(const Matrix& matrix, std::span<const int> rows) {
  const int total = static_cast<int>(rows.size());
  const int size = std::min(total, kSampleSize);
  Random random(0);
  std::vector<Row> sample(size);
  std::vector<int> nonzeros(matrix.columns);
  for (int s = 0; s < size; ++s) {
    sample[s] = matrix.row(rows[size < total ? random.below(total) : s]);
    sample[s].forEach([&](int column, double value) { nonzeros[column] += value != 0 ? 1 : 0; });
  }
  std::vector<double> values(size);
  for (int column = 0; column < matrix.columns; ++column) {
    if (2 * nonzeros[column] <= size) continue;
    for (int s = 0; s < size; ++s) values[s] = sample[s].at(column);
    origin_[axisOf_[column]] = typicalValue(values);
    movedColumns_.push_back(column);
  }
}

}  // namespace hingelab
