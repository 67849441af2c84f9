#pragma once

#include <span>
#include <utility>
#include <vector>

#include "hingelab/data/matrix.h"
#include "hingelab/kernel/kernel.h"

namespace hingelab {

/// The coordinates in which a kernel is computed.
///
/// - The origin moves into the data where the kernel allows, since ‖x‖² + ‖z‖² − 2x·z loses its digits far from it.
/// - γ is folded into the coordinates. For RBF, K = 2^(x·z − ½‖x‖² − ½‖z‖²).
/// - Columns that sparse data never uses are left out.
class Frame {
 public:
  Frame(const Matrix& matrix, std::span<const int> rows, const Kernel& kernel);

  [[nodiscard]] const Kernel& kernel() const { return kernel_; }
  [[nodiscard]] int axes() const { return static_cast<int>(origin_.size()); }

  /// The axis of a column, or −1 if it has none.
  [[nodiscard]] int axisOf(int column) const { return axisOf_[column]; }

  /// By axis, in the data's own units.
  [[nodiscard]] const std::vector<double>& origin() const { return origin_; }

  /// How often `place` may call its visitor.
  [[nodiscard]] int mostCoordinates(const Row& row) const {
    return row.size + (row.indices != nullptr ? static_cast<int>(movedColumns_.size()) : 0);
  }

  /// Calls `visit(axis, coordinate)` from left to right, leaving out only coordinates that are zero.
  template <class Visit>
  void place(const Row& row, Visit visit) const {
    if (row.indices == nullptr && origin_.size() == row.size) {
      const auto [origin, scale] = std::pair(origin_.data(), scale_);
      for (int axis = 0; axis < row.size; ++axis) visit(axis, (row.values[axis] - origin[axis]) * scale);
      return;
    }
    auto moved = row.indices != nullptr ? movedColumns_.begin() : movedColumns_.end();
    const auto placeZerosBefore = [&](int column) {
      for (; moved != movedColumns_.end() && *moved <= column; ++moved) {
        if (*moved < column) visit(axisOf_[*moved], -origin_[axisOf_[*moved]] * scale_);
      }
    };
    row.forEach([&](int column, double value) {
      placeZerosBefore(column);
      const int axis = axisOf_[column];
      visit(axis, (axis < 0 ? value : value - origin_[axis]) * scale_);
    });
    placeZerosBefore(static_cast<int>(axisOf_.size()));
  }

 private:
  void chooseOrigin(const Matrix& matrix, std::span<const int> rows);

  Kernel kernel_;
  double scale_ = 1;
  std::vector<int> axisOf_;
  std::vector<double> origin_;
  std::vector<int> movedColumns_;  ///< Those whose origin is not 0.
};

}  // namespace hingelab
