#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hingelab/gram/full_rows.h"
#include "hingelab/gram/point_gram.h"
#include "hingelab/threads/workers.h"

namespace hingelab {

/// What a SharedGram asks of a worker. Each request starts with one of these.
enum class RowRequest {
  Arrange,   ///< Take on a range of columns. A ColumnShare follows.
  Subtract,  ///< Send what some changes add to this part of the gradient.
  Gather,    ///< Send the values that some rows have at a block's members.
};

/// A worker's part of a SharedGram.
struct ColumnShare {
  bool single;
  std::vector<int> points;  ///< As in a Selection.
  ColumnRange columns;
  double cacheBytes;

  static auto fieldsOf(auto& self) { return std::tie(self.single, self.points, self.columns, self.cacheBytes); }
};

/// A Gram whose full rows are cut into ranges of columns, one for this thread and one for each worker. A thread
/// computes and caches only its own range, and finds the change of that part of the gradient. Each entry goes through
/// the same arithmetic as in a CachedGram, so no bit depends on how many workers there are, or on when they join.
template <class Real>
class SharedGram : public PointGram<Real> {
 public:
  /// `selected` gives the position of each point in the workers' own lists. Call `arrange` next.
  SharedGram(const Frame& frame, std::vector<Point<Real>> points, const Lattice* lattice, const Tuning& tuning,
             std::vector<int> selected, Workers& workers);

  /// `cacheBytes` is for all the threads together.
  Task arrange(double cacheBytes, Pace& pace);

  Task subtract(std::span<const Change> changes, std::span<double> gradient, Pace& pace) override;
  [[nodiscard]] bool hasCheapRows() const override { return cheapRows_; }
  Task focus(std::span<const int> members, Pace& pace) override;
  double blockRow(int i, Real* row) override;

 private:
  /// Gives each of this many threads a range, with an empty cache.
  Task divideAmong(int threads, Pace& pace);
  /// Returns a thread's range. This thread is number 0, and worker w is number w + 1.
  [[nodiscard]] ColumnRange columnsOf(int thread) const;

  const Lattice* lattice_;
  const Tuning& tuning_;
  std::vector<int> selected_;
  Workers& workers_;
  double cacheBytes_ = 0;
  bool cheapRows_ = false;
  int threads_ = 0;
  std::unique_ptr<FullRows<Real>> own_;

  // These describe the block's members whose rows are cached, if fetching their values beats computing them.
  std::vector<int> cached_;
  std::vector<const Real*> ownRows_;
  std::span<const int> ownMembers_;
  /// For each worker, a row for each of `cached_`, with the values at the members in that worker's range.
  std::vector<simd::Array<Real>> gathered_;
};

/// A worker's side of a SharedGram.
template <class Real>
class SharedColumns {
 public:
  /// The arguments are as for a PointGram. Call `arrange` next.
  SharedColumns(const Frame& frame, std::vector<Point<Real>> points, ColumnRange columns, const Lattice* lattice,
                const Tuning& tuning);

  Task arrange(double cacheBytes, Pace& pace);

  /// Answers a request to subtract or to gather, whose kind has been read already.
  Task answer(RowRequest kind, Message& request, Message& reply, Pace& pace);

 private:
  std::vector<Point<Real>> points_;
  ColumnRange columns_;
  FullRows<Real> rows_;
};

}  // namespace hingelab
