#include "hingelab/kernel/points.h"

#include <algorithm>

namespace hingelab {

template <class Real>
Task Points<Real>::appendAll(const Frame& frame, const Matrix& matrix, std::span<const int> rows, Pace& pace) {
  // Room that zeros leave unused is never touched, and so costs no memory.
  std::size_t room = values_.size();
  for (const int i : rows) room += frame.mostCoordinates(matrix.row(i));
  values_.resize(room);
  axes_.resize(room);
  for (const int i : rows) {
    append(frame, matrix.row(i));
    co_await pace.spend(cost::scattered(matrix.row(i).size));
  }
}

template <class Real>
double Points<Real>::largestHalfNorm() const {
  return halfNorms_.empty() ? 0 : std::ranges::max(halfNorms_);
}

template <class Real>
void Points<Real>::clear() {
  offsets_.resize(1);
  halfNorms_.clear();
  biases_.clear();
}

template <class Real>
std::vector<Point<Real>> Points<Real>::all() const {
  std::vector<Point<Real>> views(size());
  for (int i = 0; i < size(); ++i) views[i] = (*this)[i];
  return views;
}

template <class Real>
void Points<Real>::append(const Frame& frame, const Row& row) {
  int end = offsets_.back();
  const std::size_t room = end + frame.mostCoordinates(row);
  if (values_.size() < room) {
    values_.resize(room);
    axes_.resize(room);
  }
  Real* values = values_.data();
  int* axes = axes_.data();
  Real norm = 0;
  frame.place(row, [&](int axis, double coordinate) {
    const auto value = static_cast<Real>(coordinate);
    norm += value * value;
    // Written first and counted afterwards, since a branch on zeros would often be mispredicted.
    values[end] = value;
    axes[end] = axis;
    end += static_cast<int>(value != 0) & static_cast<int>(axis >= 0);
  });
  offsets_.push_back(end);
  halfNorms_.push_back(norm / 2);
  biases_.push_back(static_cast<Real>(frame.biasOf(row)));
}

template class Points<float>;
template class Points<double>;

}  // namespace hingelab
