#pragma once

#include <algorithm>
#include <list>
#include <new>
#include <vector>

#include "hingelab/core/simd.h"

namespace hingelab {

/// Holds the rows that were used last. Memory is taken a row at a time, so a small fit takes little.
template <class Real>
class RowCache {
 public:
  static constexpr int kFewestRows = 4;

  RowCache(int rows, int width, double bytes)
      : width_(width),
        capacity_(static_cast<int>(
            std::max<double>(kFewestRows, std::min<double>(rows + kFewestRows, bytes / width / sizeof(Real))))),
        places_(rows, slots_.end()) {}

  RowCache(const RowCache&) = delete;
  RowCache& operator=(const RowCache&) = delete;

  [[nodiscard]] int capacity() const { return capacity_; }

  /// Null if row i is not held.
  Real* find(int i) {
    if (places_[i] == slots_.end()) return nullptr;
    slots_.splice(slots_.end(), slots_, places_[i]);
    return places_[i]->values.data();
  }

  /// Room for row i, which the caller fills. The `inUse` rows that were found or added last stay valid.
  Real* add(int i, int inUse) {
    if (slots_.size() < capacity_ && !grow(inUse)) capacity_ = static_cast<int>(slots_.size());
    if (const int evicted = slots_.front().row; evicted >= 0) places_[evicted] = slots_.end();
    slots_.front().row = i;
    places_[i] = slots_.begin();
    return find(i);
  }

 private:
  struct Slot {
    int row;
    simd::Array<Real> values;
  };

  /// When memory runs out, the cache gives half of itself back for the rest of the fit to use.
  bool grow(int inUse) {
    try {
      slots_.push_front({-1, simd::Array<Real>(width_)});
      return true;
    } catch (const std::bad_alloc&) {
      const std::size_t kept = slots_.size() / 2;
      if (kept <= std::max(inUse, kFewestRows)) throw;
      for (; slots_.size() > kept; slots_.pop_front()) places_[slots_.front().row] = slots_.end();
      return false;
    }
  }

  int width_;
  int capacity_;
  std::list<Slot> slots_;  ///< The least recently used first.
  std::vector<typename std::list<Slot>::iterator> places_;
};

}  // namespace hingelab
