#pragma once

#include <span>
#include <vector>

#include "hingelab/data/scaler.h"
#include "hingelab/kernel/kernel.h"

namespace hingelab {

/// The coordinates in which a kernel is computed: u = (x − origin) × scale, from a row as it was given.
///
/// - The scale holds the scaler's factor and γ. For RBF, K = 2^(u·v − ½‖u‖² − ½‖v‖²).
/// - A column that is mostly zero keeps its origin, so sparse data stays sparse under any scaling. What is left of the
///   scaler's shift is the *offset* o, and the scaled row is u + o.
/// - The RBF and linear kernels ignore an offset, so their origin moves into the data, where products keep their
/// digits.
/// - Columns that sparse data never uses are left out.
class Frame {
 public:
  Frame(const Matrix& matrix, std::span<const int> rows, const Kernel& kernel, Scaler scaler = {});

  [[nodiscard]] const Kernel& kernel() const { return kernel_; }
  [[nodiscard]] int axes() const { return static_cast<int>(origin_.size()); }
  [[nodiscard]] int columnOf(int axis) const { return columnOf_[axis]; }

  /// The axis of a column, or −1 if it has none.
  [[nodiscard]] int axisOf(int column) const { return axisOf_[column]; }

  /// By axis, in the data's own units.
  [[nodiscard]] const std::vector<double>& origin() const { return origin_; }

  [[nodiscard]] double offsetOf(int column) const;

  /// The row's part of what the offset adds to a product: (u + o)·(v + o) = u·v + bias(u) + bias(v).
  [[nodiscard]] double biasOf(const Row& row) const;

  /// How often `place` may call its visitor.
  [[nodiscard]] int mostCoordinates(const Row& row) const {
    return row.size + (row.indices != nullptr ? static_cast<int>(movedColumns_.size()) : 0);
  }

  /// Whether the row holds a value for each axis, and no other.
  [[nodiscard]] bool isWhole(const Row& row) const { return row.indices == nullptr && row.size == axes(); }

  /// Writes every coordinate of such a row.
  template <class Real>
  void placeWhole(Row row, Real* __restrict coordinates) const {
    for (int axis = 0; axis < row.size; ++axis)
      coordinates[axis] = static_cast<Real>((row.values[axis] - origin_[axis]) * scales_[axis]);
  }

  /// Calls `visit(axis, coordinate)` from left to right, leaving out only coordinates that are zero. The axis of a
  /// column that has none is −1.
  template <class Visit>
  void place(const Row& row, Visit visit) const {
    auto moved = row.indices != nullptr ? movedColumns_.begin() : movedColumns_.end();
    for (int k = 0;; ++k) {
      const int column = k < row.size ? row.column(k) : static_cast<int>(axisOf_.size());
      for (; moved != movedColumns_.end() && *moved <= column; ++moved) {
        const int axis = axisOf_[*moved];
        if (*moved < column) visit(axis, -origin_[axis] * scales_[axis]);
      }
      if (k == row.size) return;
      const int axis = axisOf_[column];
      visit(axis, axis < 0 ? row.values[k] * scaleOf(column) : (row.values[k] - origin_[axis]) * scales_[axis]);
    }
  }

 private:
  void chooseAxes(const Matrix& matrix, std::span<const int> rows);
  void chooseOrigin(const Matrix& matrix, std::span<const int> rows);

  [[nodiscard]] bool ignoresOffset() const { return kernel_.linear() || kernel_.radial(); }
  [[nodiscard]] double scaleOf(int column) const { return scaler_.identity() ? unit_ : unit_ * scaler_.factor[column]; }

  Kernel kernel_;
  Scaler scaler_;
  double unit_ = 1;
  double halfSquaredOffset_ = 0;
  std::vector<int> axisOf_;
  std::vector<int> movedColumns_;  ///< Those whose origin is not 0.

  // By axis.
  std::vector<int> columnOf_;
  std::vector<double> origin_;
  std::vector<double> scales_;
};

}  // namespace hingelab
