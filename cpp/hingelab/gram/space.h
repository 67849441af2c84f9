#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "hingelab/gram/class_rows.h"
#include "hingelab/gram/distances.h"
#include "hingelab/gram/gram.h"
#include "hingelab/gram/selection.h"
#include "hingelab/gram/shared_gram.h"
#include "hingelab/kernel/lattice.h"
#include "hingelab/kernel/precision.h"

namespace hingelab {

/// The training rows as a kernel sees them, and the Gram of those that the current machine uses. It starts in single
/// precision if the kernel allows, and once it has moved to double precision it stays there.
class KernelSpace {
 public:
  /// `matrix` and `tuning` must outlive this. Only the rows listed are used, and a point is a place in that list.
  /// If `workers` is not null, they share the kernel rows of every large selection.
  KernelSpace(const Matrix& matrix, std::vector<int> rows, const Kernel& kernel, Scaler scaler, double cacheBytes,
              const Tuning& tuning, Workers* workers);

  /// Says that the fit is one of a search's, so that distances are worth keeping for other values of γ. Every selection
  /// must then be of all the points. Call this before the first.
  void expectOtherGammas();

  /// Returns whether this would give the same bits as `other`, whose matrix must have the same values. If so, it goes
  /// on with that matrix. If not, it leaves its distances to `other` where they are of use, and must not be used again.
  bool standInFor(KernelSpace& other);

  /// Places the rows in the current precision, unless that is done. It may find that single precision will not do.
  Task placePoints(Pace& pace);

  /// Chooses the points of the Gram. Choosing the same ones again keeps the cache, so one-vs-rest machines share it.
  Task select(Selection selection, Pace& pace);
  /// Moves to double precision, and makes the Gram anew.
  Task useDoublePrecision(Pace& pace);
  /// Moves to double precision, if it has not yet. Call `select` next.
  void keepToDoublePrecision();

  /// On a worker's thread, answers a request from the SharedGram of a space that was made in the same way.
  Task answer(Message& request, Message& reply, Pace& pace);

  [[nodiscard]] bool single() const { return single_; }
  [[nodiscard]] Precision precision() const;
  [[nodiscard]] Gram& gram() const { return single_ ? static_cast<Gram&>(*coarse_.gram) : *fine_.gram; }
  [[nodiscard]] GramOf<float>& singleGram() const { return *coarse_.gram; }
  [[nodiscard]] GramOf<double>& doubleGram() const { return *fine_.gram; }

 private:
  /// The state that exists once for each precision.
  template <class Real>
  struct Copy {
    Points<Real> points;
    std::unique_ptr<ClassRows<Real>> classRows;
    std::unique_ptr<GramOf<Real>> gram;
    std::unique_ptr<SharedColumns<Real>> columns;  ///< A worker has this in place of the Gram.
  };

  template <class Real>
  Task makeGram(Copy<Real>& copy, Pace& pace);
  template <class Real>
  Task takeColumns(Copy<Real>& copy, ColumnShare share, Pace& pace);
  Task makeDistanceGram(Pace& pace);
  Task makePrecomputedGram(Pace& pace);
  Task placeCoarsePoints(Pace& pace);
  void dropSinglePrecision();
  /// Returns the part of the cache that is not kept for distances.
  [[nodiscard]] double bytesForValues() const { return distances_ ? cacheBytes_ / 2 : cacheBytes_; }
  [[nodiscard]] const Lattice* lattice() const { return lattice_ ? &*lattice_ : nullptr; }

  const Matrix* matrix_;
  std::vector<int> rows_;
  Frame frame_;
  double cacheBytes_;
  const Tuning& tuning_;
  Workers* workers_;
  bool single_;
  bool keepsDistances_ = false;
  std::unique_ptr<Distances> distances_;  ///< They outlast a move to double precision, for the sake of the next γ.
  Selection selection_;
  std::optional<Lattice> lattice_;  ///< If there is one, it has packed the coarse points.
  Copy<float> coarse_;
  Copy<double> fine_;
};

}  // namespace hingelab
