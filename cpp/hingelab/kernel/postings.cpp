#include "hingelab/kernel/postings.h"

#include <algorithm>
#include <numeric>

namespace hingelab {

template <class Real>
Postings<Real>::Postings(std::span<const Point<Real>> points, int axes) : starts_(axes + 1) {
  for (const Point<Real>& point : points) {
    for (int k = 0; k < point.size; ++k) ++starts_[point.axes[k] + 1];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  ends_ = starts_;
  entries_.resize(starts_.back());
}

template <class Real>
void Postings<Real>::add(int position, const Point<Real>& point) {
  for (int k = 0; k < point.size; ++k) entries_[ends_[point.axes[k]]++] = {position, point.values[k]};
}

template <class Real>
void Postings<Real>::products(const Point<Real>& pivot, std::span<Real> row) const {
  std::ranges::fill(row, 0);
  for (int k = 0; k < pivot.size; ++k) {
    const Real value = pivot.values[k];
    const Entry* end = entries_.data() + ends_[pivot.axes[k]];
    for (const Entry* entry = entries_.data() + starts_[pivot.axes[k]]; entry < end; ++entry) {
      row[entry->position] += value * entry->value;
    }
  }
}

template class Postings<float>;
template class Postings<double>;

}  // namespace hingelab
