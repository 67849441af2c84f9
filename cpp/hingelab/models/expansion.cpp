#include "hingelab/models/expansion.h"

#include <algorithm>
#include <numeric>

#include "hingelab/core/simd.h"
#include "hingelab/kernel/kernel_rows.h"

namespace hingelab {
namespace {

constexpr int kLargestBatch = 128;
constexpr int kMostValuesInBatch = 1 << 20;

std::vector<int> allRows(const Matrix& matrix) {
  std::vector<int> rows(matrix.rows);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

template <class Real>
Points<Real> placeAll(const Frame& frame, const Matrix& matrix) {
  Points<Real> points;
  Pace unlimited;
  points.appendAll(frame, matrix, allRows(matrix), unlimited).resume();
  return points;
}

template <class Real>
double valueOf(const Machine& machine, const Real* row, int vectorCount) {
  const int size = static_cast<int>(machine.coefficients.size());
  const double* coefficients = machine.coefficients.data();
  return machine.intercept + (size == vectorCount
                                  ? simd::dot(coefficients, row, size)
                                  : simd::gatherDot(coefficients, machine.supportIndices.data(), size, row));
}

template <class Real>
class ExpansionOf : public Expansion {
 public:
  ExpansionOf(const Matrix& vectors, const Kernel& kernel)
      : frame_(vectors, allRows(vectors), kernel),
        points_(placeAll<Real>(frame_, vectors)),
        rows_(frame_, points_.all()) {
    Pace unlimited;
    rows_.arrange(points_.largestHalfNorm(), unlimited).resume();
  }

  void evaluate(const Matrix& queries, std::span<const Machine> machines, const Use& use) const override {
    const int width = std::max(rows_.width(), 1);
    const int batch =
        rows_.prefersBatches() ? std::clamp(kMostValuesInBatch / width, 1, std::min(queries.rows, kLargestBatch)) : 1;
    simd::Array<Real> storage(batch * width);
    std::vector<Real*> rows(batch);
    for (int q = 0; q < batch; ++q) rows[q] = &storage[q * width];
    std::vector<double> values(machines.size());
    Points<Real> pivots;
    Pace unlimited;
    for (int first = 0; first < queries.rows; first += batch) {
      pivots.clear();
      for (int i = first; i < std::min(first + batch, queries.rows); ++i) pivots.append(frame_, queries.row(i));
      if (batch == 1) {
        rows_.compute(pivots[0], rows[0]);
      } else {
        rows_.computeBatch(pivots.all(), rows, unlimited).resume();
      }
      for (int q = 0; q < pivots.size(); ++q) {
        for (int m = 0; m < machines.size(); ++m) values[m] = valueOf(machines[m], rows[q], points_.size());
        use(first + q, values);
      }
    }
  }

 private:
  Frame frame_;
  Points<Real> points_;
  KernelRows<Real> rows_;
};

}  // namespace

std::unique_ptr<Expansion> Expansion::create(const Matrix& vectors, const Kernel& kernel, Precision precision) {
  if (precision == Precision::Single) return std::make_unique<ExpansionOf<float>>(vectors, kernel);
  return std::make_unique<ExpansionOf<double>>(vectors, kernel);
}

}  // namespace hingelab
