#include "hingelab/gram/space.h"

#include <algorithm>
#include <utility>

#include "hingelab/gram/cached_gram.h"
#include "hingelab/gram/distance_gram.h"
#include "hingelab/gram/precomputed_gram.h"

namespace hingelab {
namespace {

/// Beyond this value of ½‖x‖², an RBF value in single precision has fewer than four correct digits.
constexpr double kFarthestForSingle = 1000;

}  // namespace

KernelSpace::KernelSpace(const Matrix& matrix, std::vector<int> rows, const Kernel& kernel, Scaler scaler,
                         double cacheBytes, const Tuning& tuning, Workers* workers)
    : matrix_(&matrix),
      rows_(std::move(rows)),
      frame_(matrix, rows_, kernel, std::move(scaler)),
      cacheBytes_(cacheBytes),
      tuning_(tuning),
      workers_(workers),
      single_(kernel.radial()) {}

void KernelSpace::expectOtherGammas() {
  if (rows_.size() > tuning_.cache.mostPointsForDistances || !DistanceGram::suits(frame_.kernel())) return;
  // Stored zeros must not count, since sparse and dense data are to give the same bits.
  const auto nonzeros = std::ranges::count_if(matrix_->values, [](double value) { return value != 0; });
  keepsDistances_ = nonzeros >= tuning_.cache.fewestNonzerosForDistances * matrix_->rows;
}

bool KernelSpace::standInFor(KernelSpace& other) {
  if (other.rows_ != rows_ || other.frame_.scaler() != frame_.scaler() || other.cacheBytes_ != cacheBytes_)
    return false;
  if (single_ && other.frame_.kernel() == frame_.kernel()) {
    matrix_ = other.matrix_;
    return true;
  }
  other.distances_ = std::move(distances_);
  return false;
}

Task KernelSpace::select(Selection selection, Pace& pace) {
  if (selection.points == selection_.points) co_return;
  selection_ = std::move(selection);
  if (frame_.kernel().precomputed()) {
    co_await makePrecomputedGram(pace);
    co_return;
  }
  co_await placePoints(pace);
  if (single_ && keepsDistances_) {
    co_await makeDistanceGram(pace);
  } else if (single_) {
    co_await makeGram(coarse_, pace);
  } else {
    co_await makeGram(fine_, pace);
  }
}

Task KernelSpace::placePoints(Pace& pace) {
  if (single_ && coarse_.points.size() == 0) co_await placeCoarsePoints(pace);
  if (!single_ && fine_.points.size() == 0) co_await fine_.points.appendAll(frame_, *matrix_, rows_, pace);
}

Task KernelSpace::placeCoarsePoints(Pace& pace) {
  co_await coarse_.points.appendAll(frame_, *matrix_, rows_, pace);
  if (!(coarse_.points.largestHalfNorm() < kFarthestForSingle)) {
    dropSinglePrecision();
    co_return;
  }
  // A DistanceGram reads only the norms of these points.
  if (keepsDistances_) co_return;
  Points<float> packed;
  co_await Lattice::find(coarse_.points, frame_.axes(), lattice_, packed, pace, tuning_.layout);
  if (lattice_) coarse_.points = std::move(packed);
}

void KernelSpace::dropSinglePrecision() {
  single_ = false;
  coarse_ = {};
  lattice_.reset();
}

Task KernelSpace::useDoublePrecision(Pace& pace) {
  dropSinglePrecision();
  co_await placePoints(pace);
  co_await makeGram(fine_, pace);
}

void KernelSpace::keepToDoublePrecision() {
  if (!single_) return;
  dropSinglePrecision();
  selection_ = {};
}

Precision KernelSpace::precision() const {
  if (!single_) return Precision::Double;
  return lattice_ ? Precision::Integer : Precision::Single;
}

template <class Real>
Task KernelSpace::makeGram(Copy<Real>& copy, Pace& pace) {
  copy.gram.reset();
  const auto& [points, split, largestClass] = selection_;
  const double forClasses = split > 0 ? tuning_.cache.shareForClassRows * cacheBytes_ : 0;
  const double bytes = bytesForValues() - forClasses;
  if (workers_ != nullptr && points.size() >= 2 * tuning_.threads.fewestColumns) {
    auto gram =
        std::make_unique<SharedGram<Real>>(frame_, copy.points.at(points), lattice(), tuning_, points, *workers_);
    co_await gram->arrange(bytes, pace);
    copy.gram = std::move(gram);
    co_return;
  }
  auto gram = std::make_unique<CachedGram<Real>>(frame_, copy.points.at(points), lattice(), tuning_);
  if (split > 0) {
    if (!copy.classRows) copy.classRows = std::make_unique<ClassRows<Real>>(rows_.size(), largestClass, forClasses);
    copy.classRows->choose(points, split);
  }
  co_await gram->arrange(bytes, copy.classRows.get(), pace);
  copy.gram = std::move(gram);
}

Task KernelSpace::makeDistanceGram(Pace& pace) {
  if (!distances_) {
    distances_ = std::make_unique<Distances>(*matrix_, rows_, frame_.scaler(), tuning_.layout);
    co_await distances_->arrange(*matrix_, rows_, cacheBytes_ - bytesForValues(), pace);
  }
  coarse_.gram =
      std::make_unique<DistanceGram>(frame_, coarse_.points.all(), *distances_, bytesForValues(), tuning_.layout);
}

Task KernelSpace::answer(Message& request, Message& reply, Pace& pace) {
  const auto kind = request.next<RowRequest>();
  if (kind != RowRequest::Arrange) {
    return single_ ? coarse_.columns->answer(kind, request, reply, pace)
                   : fine_.columns->answer(kind, request, reply, pace);
  }
  auto share = request.next<ColumnShare>();
  if (!share.single) dropSinglePrecision();
  return single_ ? takeColumns(coarse_, std::move(share), pace) : takeColumns(fine_, std::move(share), pace);
}

template <class Real>
Task KernelSpace::takeColumns(Copy<Real>& copy, ColumnShare share, Pace& pace) {
  copy.columns.reset();
  co_await placePoints(pace);
  copy.columns =
      std::make_unique<SharedColumns<Real>>(frame_, copy.points.at(share.points), share.columns, lattice(), tuning_);
  co_await copy.columns->arrange(share.cacheBytes, pace);
}

Task KernelSpace::makePrecomputedGram(Pace& pace) {
  std::vector<int> rows = selection_.points;
  for (int& row : rows) row = rows_[row];
  auto gram = std::make_unique<PrecomputedGram>(*matrix_, std::move(rows));
  co_await gram->measure(pace);
  fine_.gram = std::move(gram);
}

}  // namespace hingelab
