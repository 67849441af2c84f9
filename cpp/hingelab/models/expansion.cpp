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

/// Turns rows of kernel values into the machines' values. Each is the same sum whichever way it is taken.
template <class Real>
class Weigher {
 public:
  static constexpr int kGroup = 8;

  Weigher(std::span<const Machine> machines, int vectorCount)
      : machines_(machines), vectorCount_(vectorCount), values_(kGroup * machines.size()) {}

  /// Calls `use` for each of up to kGroup rows, which are numbered from `first`.
  void weigh(std::span<Real* const> rows, int first, const Expansion::Use& use) {
    const bool together = machines_.size() > 1 && rows.size() == kGroup;
    if (together) weighTogether(rows);
    for (int q = 0; q < rows.size(); ++q) {
      const auto values = std::span(values_).subspan(q * machines_.size(), machines_.size());
      for (int m = 0; m < machines_.size(); ++m) {
        values[m] = machines_[m].intercept + (together ? values[m] : sumOf(machines_[m], rows[q]));
      }
      use(first + q, values);
    }
  }

 private:
  double sumOf(const Machine& machine, const Real* row) const {
    const int size = static_cast<int>(machine.coefficients.size());
    if (machines_.size() == 1 && size == vectorCount_) return simd::dot(machine.coefficients.data(), row, size);
    double sum = 0;
    for (int s = 0; s < size; ++s) sum += machine.coefficients[s] * row[machine.supportIndices[s]];
    return sum;
  }

  /// Each machine picks its own few vectors. With the rows interleaved, one pick serves the whole group.
  void weighTogether(std::span<Real* const> rows) {
    interleaved_.resize(kGroup * vectorCount_);
    for (int s = 0; s < vectorCount_; ++s) {
      for (int q = 0; q < kGroup; ++q) interleaved_[s * kGroup + q] = rows[q][s];
    }
    for (int m = 0; m < machines_.size(); ++m) {
      const auto sums =
          simd::gatherLines<kGroup>(machines_[m].coefficients, machines_[m].supportIndices.data(), interleaved_.data());
      for (int q = 0; q < kGroup; ++q) values_[q * machines_.size() + m] = sums[q];
    }
  }

  std::span<const Machine> machines_;
  int vectorCount_;
  std::vector<double> values_;
  simd::Array<double> interleaved_;
};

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
    constexpr int kGroup = Weigher<Real>::kGroup;
    const int wanted = rows_.prefersBatches() ? kLargestBatch : (machines.size() > 1 ? kGroup : 1);
    const int batch = std::max(1, std::min({wanted, queries.rows, simd::roundUp(kMostValuesInBatch / width, kGroup)}));
    simd::Array<Real> storage(batch * width);
    std::vector<Real*> rows(batch);
    for (int q = 0; q < batch; ++q) rows[q] = &storage[q * width];
    Weigher<Real> weigher(machines, points_.size());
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
      for (int q = 0; q < pivots.size(); q += kGroup) {
        weigher.weigh(std::span(rows).subspan(q, std::min(kGroup, pivots.size() - q)), first + q, use);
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
