#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hingelab/kernel/kernel_rows.h"

namespace hingelab {

struct Change {
  int index;
  double amount;
  bool final = false;  ///< The variable has reached a bound, where it will probably stay.
};

/// The kernel matrix K of a problem's points, which is never held whole.
class Gram {
 public:
  virtual ~Gram() = default;

  /// residuals −= K × changes. The residuals must be padded to a multiple of four.
  virtual Task subtract(std::span<const Change> changes, std::span<double> residuals, Pace& pace) = 0;

  /// How far rounding is likely to have moved an entry of Kβ.
  [[nodiscard]] virtual double noise(std::span<const double> beta) const = 0;
};

/// A Gram in one precision, which also gives the rows of a small block of itself.
template <class Real>
class GramOf : public Gram {
 public:
  /// The frame and the points' coordinates must outlive this.
  GramOf(const Frame& frame, std::vector<Point<Real>> points);

  [[nodiscard]] const std::vector<Point<Real>>& points() const { return points_; }
  [[nodiscard]] const Frame& frame() const { return frame_; }

  /// No entry is larger than this.
  [[nodiscard]] double largestValue() const { return largestValue_; }
  [[nodiscard]] double largestHalfNorm() const { return largestHalfNorm_; }
  [[nodiscard]] Real diagonal(int i) const;
  [[nodiscard]] double noise(std::span<const double> beta) const override;

  /// Whether a full row costs no more by itself than in a batch.
  [[nodiscard]] virtual bool hasCheapRows() const { return false; }

  /// Chooses the block. `members` must outlive its use.
  virtual Task focus(std::span<const int> members, Pace& pace);

  /// Writes K between point i and each member to a row padded for panels, and returns the work that it took.
  virtual double blockRow(int i, Real* row);

 private:
  const Frame& frame_;
  std::vector<Point<Real>> points_;
  double largestHalfNorm_ = 0;
  double largestValue_ = 0;
  std::unique_ptr<KernelRows<Real>> block_;
};

}  // namespace hingelab
