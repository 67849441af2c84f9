#pragma once

#include "hingelab/core/simd.h"
#include "hingelab/kernel/points.h"

namespace hingelab {

/// Points stored in panels of 32, axis by axis. Their products with a pivot are then a run of broadcast, multiply and
/// add in registers, which skips the pivot's zeros.
template <class Real>
class Panels {
 public:
  static constexpr int kWidth = 32;

  Panels(int count, int axes);

  /// The points must come in order.
  void add(int position, const Point<Real>& point);

  /// Writes x·pivot for the points from `first` up to `last`, both multiples of kWidth, to the same places in `row`.
  void products(const Point<Real>& pivot, int first, int last, Real* row) const;

  /// Reads those points in order, which the processor can foresee, where a pivot's scattered axes would each wait.
  void preload(int first, int last) const;

 private:
  int axes_;
  simd::Array<Real> values_;
};

}  // namespace hingelab
