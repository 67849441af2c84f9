#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "hingelab/gram/class_rows.h"
#include "hingelab/gram/gram.h"
#include "hingelab/kernel/lattice.h"

namespace hingelab {

/// The training rows as the kernel sees them, and the Gram of those that the current machine uses. It starts in single
/// precision if the kernel allows, and once moved to double precision stays there.
class KernelSpace {
 public:
  /// `matrix` must outlive this. Only the rows listed are used, and points are numbered by their place in the list.
  KernelSpace(const Matrix& matrix, std::vector<int> rows, const Kernel& kernel, Scaler scaler, double cacheBytes);

  /// Chooses a point for each variable. The same ones as before keep their cache, as the machines of one-vs-rest do.
  Task select(std::vector<int> points, Pace& pace);

  /// Says that the next points to be selected are the whole of one class, and from `split` on the whole of another.
  void expectPair(int split, int largestClass) {
    split_ = split;
    largestClass_ = largestClass;
  }

  Task useDoublePrecision(Pace& pace);

  [[nodiscard]] bool single() const { return single_; }
  [[nodiscard]] bool packed() const { return lattice_.has_value(); }
  [[nodiscard]] const Frame& frame() const { return frame_; }

  [[nodiscard]] Gram& gram() const { return single_ ? static_cast<Gram&>(*coarse_.gram) : *fine_.gram; }
  [[nodiscard]] GramOf<float>& singleGram() const { return *coarse_.gram; }
  [[nodiscard]] GramOf<double>& doubleGram() const { return *fine_.gram; }

  /// With the linear kernel, the chosen points themselves. With any other, none.
  [[nodiscard]] std::span<const Point<double>> linearPoints() const { return linearPoints_; }

 private:
  template <class Real>
  struct Precision {
    Points<Real> points;
    std::unique_ptr<ClassRows<Real>> classRows;
    std::unique_ptr<GramOf<Real>> gram;
  };

  template <class Real>
  std::vector<Point<Real>> chosen(const Points<Real>& points) const;
  template <class Real>
  Task cacheRows(Precision<Real>& precision, Pace& pace);
  Task placeCoarsePoints(Pace& pace);
  Task readMatrix(Pace& pace);

  const Matrix& matrix_;
  std::vector<int> rows_;
  Frame frame_;
  double cacheBytes_;
  bool single_;
  std::vector<int> selected_;
  int split_ = 0;
  int largestClass_ = 0;
  std::optional<Lattice> lattice_;  ///< If there is one, it has packed the coarse points.
  Precision<float> coarse_;
  Precision<double> fine_;
  std::span<const Point<double>> linearPoints_;
};

}  // namespace hingelab
