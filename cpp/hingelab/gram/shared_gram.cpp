#include "hingelab/gram/shared_gram.h"

#include <algorithm>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace hingelab {
namespace {

/// Returns those of the ascending `members` that lie in a range.
std::span<const int> membersIn(ColumnRange columns, std::span<const int> members) {
  return {std::ranges::lower_bound(members, columns.first), std::ranges::lower_bound(members, columns.last)};
}

/// Returns how many entries of the gradient a range has. The last range also has the gradient's padding.
int lengthOf(ColumnRange columns) { return simd::roundUp(columns.last, 4) - columns.first; }

}  // namespace

template <class Real>
SharedGram<Real>::SharedGram(const Frame& frame, std::vector<Point<Real>> points, const Lattice* lattice,
                             const Tuning& tuning, std::vector<int> selected, Workers& workers)
    : PointGram<Real>(frame, std::move(points), tuning.layout, lattice),
      lattice_(lattice),
      tuning_(tuning),
      selected_(std::move(selected)),
      workers_(workers) {}

template <class Real>
Task SharedGram<Real>::arrange(double cacheBytes, Pace& pace) {
  cacheBytes_ = cacheBytes;
  // This answer steers the solver, so it must be the one for whole rows.
  co_await divideAmong(1, pace);
  cheapRows_ = !own_->kernelRows().prefersBatches();
}

template <class Real>
ColumnRange SharedGram<Real>::columnsOf(int thread) const {
  const int size = static_cast<int>(selected_.size());
  const auto edge = [&](std::int64_t k) {
    return std::min(size, simd::roundUp(static_cast<int>(size * k / threads_), Panels<Real>::kWidth));
  };
  return {edge(thread), edge(thread + 1)};
}

template <class Real>
Task SharedGram<Real>::divideAmong(int threads, Pace& pace) {
  threads_ = threads;
  const double bytes = cacheBytes_ / threads;
  for (int w = 0; w + 1 < threads_; ++w) {
    const ColumnShare share{std::is_same_v<Real, float>, selected_, columnsOf(w + 1), bytes};
    workers_.send(w, Message::of(RowRequest::Arrange, share));
  }
  if (threads_ > 1) co_await Workers::flush();
  own_.reset();
  own_ = std::make_unique<FullRows<Real>>(this->frame(), this->points(), columnsOf(0), lattice_, tuning_);
  co_await own_->arrange(bytes, nullptr, pace);
  Message reply;
  for (int w = 0; w + 1 < threads_; ++w) co_await workers_.receive(w, reply);
}

template <class Real>
Task SharedGram<Real>::subtract(std::span<const Change> changes, std::span<double> gradient, Pace& pace) {
  if (changes.empty()) co_return;
  const int threads = std::min<int>(workers_.count() + 1, selected_.size() / tuning_.threads.fewestColumns);
  if (threads > threads_) co_await divideAmong(threads, pace);

  for (int w = 0; w + 1 < threads_; ++w) workers_.send(w, Message::of(RowRequest::Subtract, changes));
  if (threads_ > 1) co_await Workers::flush();
  co_await own_->subtract(changes, gradient.first(lengthOf(columnsOf(0))), 0, pace);
  Message reply;
  for (int w = 0; w + 1 < threads_; ++w) {
    co_await workers_.receive(w, reply);
    const auto update = reply.next<simd::Array<double>>();
    simd::addScaled(&gradient[columnsOf(w + 1).first], 1, update.data(), static_cast<int>(update.size()));
  }
}

template <class Real>
Task SharedGram<Real>::focus(std::span<const int> members, Pace& pace) {
  // Every thread's cache sees the same rows come and go, so the workers hold the rows that this thread holds.
  cached_.clear();
  ownRows_.clear();
  for (const int i : members) {
    const Real* row = own_->hasCheapValues() ? nullptr : own_->find(i);
    if (row == nullptr) continue;
    cached_.push_back(i);
    ownRows_.push_back(row);
  }
  ownMembers_ = membersIn(columnsOf(0), members);
  gathered_.resize(cached_.empty() ? 0 : threads_ - 1);
  for (int w = 0; w < gathered_.size(); ++w)
    workers_.send(w, Message::of(RowRequest::Gather, cached_, membersIn(columnsOf(w + 1), members)));
  if (!gathered_.empty()) co_await Workers::flush();

  co_await PointGram<Real>::focus(members, pace);
  Message reply;
  for (int w = 0; w < gathered_.size(); ++w) {
    co_await workers_.receive(w, reply);
    reply.read(gathered_[w]);
  }
}

template <class Real>
double SharedGram<Real>::blockRow(int i, Real* row) {
  const auto found = std::ranges::lower_bound(cached_, i);
  if (found == cached_.end() || *found != i) return PointGram<Real>::blockRow(i, row);
  const std::size_t k = found - cached_.begin();
  Real* end = std::ranges::transform(ownMembers_, row, [full = ownRows_[k]](int member) { return full[member]; }).out;
  for (const simd::Array<Real>& values : gathered_) {
    const std::size_t width = values.size() / cached_.size();
    end = std::copy_n(values.data() + k * width, width, end);
  }
  return cost::scattered(end - row);
}

template <class Real>
SharedColumns<Real>::SharedColumns(const Frame& frame, std::vector<Point<Real>> points, ColumnRange columns,
                                   const Lattice* lattice, const Tuning& tuning)
    : points_(std::move(points)), columns_(columns), rows_(frame, points_, columns, lattice, tuning) {}

template <class Real>
Task SharedColumns<Real>::arrange(double cacheBytes, Pace& pace) {
  return rows_.arrange(cacheBytes, nullptr, pace);
}

template <class Real>
Task SharedColumns<Real>::answer(RowRequest kind, Message& request, Message& reply, Pace& pace) {
  if (kind == RowRequest::Subtract) {
    const auto changes = request.next<std::vector<Change>>();
    simd::Array<double> update(lengthOf(columns_), 0);
    co_await rows_.subtract(changes, update, 0, pace);
    reply.write(update);
    co_return;
  }
  std::vector<int> pivots;
  std::vector<int> members;
  request.read(pivots, members);
  simd::Array<Real> values(pivots.size() * members.size());
  Real* next = values.data();
  for (const int i : pivots) {
    double work = cost::scattered(members.size());
    const Real* row = rows_.fetch(i, 0, work);
    for (const int member : members) *next++ = row[member - columns_.first];
    co_await pace.spend(work);
  }
  reply.write(values);
}

template class SharedGram<float>;
template class SharedGram<double>;
template class SharedColumns<float>;
template class SharedColumns<double>;

}  // namespace hingelab
