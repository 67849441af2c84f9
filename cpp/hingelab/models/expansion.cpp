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

  Weigher(const Machines& machines, int vectorCount) : machines_(machines), vectorCount_(vectorCount) {}

  /// Calls `use` for each of up to kGroup rows, which are numbered from `first`.
  void weigh(std::span<Real* const> rows, int first, const Expansion::Use& use) {
    const bool together = machines_.size() > 1 && rows.size() == kGroup;
    values_.resize(rows.size() * machines_.size());
    if (together) weighTogether(rows);
    for (int q = 0; q < rows.size(); ++q) {
      const auto values = std::span(values_).subspan(q * machines_.size(), machines_.size());
      for (int m = 0; m < machines_.size(); ++m) {
        values[m] = machines_.intercepts[m] + (together ? values[m] : sumOf(m, rows[q]));
      }
      use(first + q, values);
    }
  }

 private:
  double sumOf(int m, const Real* row) const {
    const std::span<const double> coefficients = machines_.coefficientsOf(m);
    const std::span<const int> indices = machines_.indicesOf(m);
    if (machines_.size() == 1 && indices.size() == vectorCount_)
      return simd::dot(coefficients.data(), row, vectorCount_);
    double sum = 0;
    for (int s = 0; s < indices.size(); ++s) sum += coefficients[s] * row[indices[s]];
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
          simd::gatherLines<kGroup>(machines_.coefficientsOf(m), machines_.indicesOf(m).data(), interleaved_.data());
      for (int q = 0; q < kGroup; ++q) values_[q * machines_.size() + m] = sums[q];
    }
  }

  const Machines& machines_;
  int vectorCount_;
  std::vector<double> values_;
  simd::Array<double> interleaved_;
};

template <class Real>
class ExpansionOf : public Expansion {
 public:
  ExpansionOf(const Matrix& vectors, const Kernel& kernel, const Scaler& scaler)
      : frame_(vectors, allRows(vectors), kernel, scaler),
        points_(placeAll<Real>(frame_, vectors)),
        rows_(frame_, points_.all()) {
    Pace unlimited;
    rows_.arrange(points_.largestHalfNorm(), unlimited).resume();
  }

  void evaluate(const Matrix& queries, const Machines& machines, const Use& use) const override {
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

class PrecomputedExpansion : public Expansion {
 public:
  explicit PrecomputedExpansion(std::vector<int> columns) : columns_(std::move(columns)) {}

  void evaluate(const Matrix& queries, const Machines& machines, const Use& use) const override {
    Weigher<double> weigher(machines, columns_.size());
    std::vector<double> values(columns_.size());
    double* const row = values.data();
    for (int i = 0; i < queries.rows; ++i) {
      for (int s = 0; s < columns_.size(); ++s) values[s] = queries.row(i).at(columns_[s]);
      weigher.weigh({&row, 1}, i, use);
    }
  }

 private:
  std::vector<int> columns_;
};

}  // namespace

std::unique_ptr<Expansion> Expansion::create(const Matrix& vectors, const Kernel& kernel, const Scaler& scaler,
                                             Precision precision) {
  if (precision == Precision::Single) return std::make_unique<ExpansionOf<float>>(vectors, kernel, scaler);
  return std::make_unique<ExpansionOf<double>>(vectors, kernel, scaler);
}

std::unique_ptr<Expansion> Expansion::precomputed(std::vector<int> columns) {
  return std::make_unique<PrecomputedExpansion>(std::move(columns));
}

}  // namespace hingelab
