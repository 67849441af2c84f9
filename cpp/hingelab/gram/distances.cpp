#include "hingelab/gram/distances.h"

#include <algorithm>
#include <utility>

namespace hingelab {

Distances::Distances(const Matrix& matrix, std::span<const int> rows, Scaler scaler, const Tuning::Layout& layout)
    : frame_(matrix, rows, {.type = KernelType::Linear}, std::move(scaler)), layout_(layout) {}

Task Distances::arrange(const Matrix& matrix, std::span<const int> rows, double cacheBytes, Pace& pace) {
  co_await points_.appendAll(frame_, matrix, rows, pace);
  Points<float> packed;
  co_await Lattice::find(points_, frame_.axes(), lattice_, packed, pace, layout_);
  if (lattice_) points_ = std::move(packed);
  products_.emplace(frame_, points_.all(), lattice_ ? &*lattice_ : nullptr, layout_);
  co_await products_->arrange(points_.largestHalfNorm(), pace);
  halfNorms_.assign(width(), 0);
  for (int i = 0; i < points_.size(); ++i) halfNorms_[i] = points_[i].halfNorm;
  cache_.emplace(points_.size(), width(), cacheBytes);
}

Task Distances::prefetch(std::span<const int> pivots, Pace& pace) {
  std::vector<int> missing;
  std::vector<Point<float>> points;
  std::vector<float*> rows;
  for (int k = 0; k < std::min<int>(pivots.size(), cache_->capacity()); ++k) {
    if (cache_->find(pivots[k]) != nullptr) continue;
    missing.push_back(pivots[k]);
    points.push_back(points_[pivots[k]]);
    rows.push_back(cache_->add(pivots[k], k));
  }
  co_await products_->computeBatch(points, 0, width(), rows, pace);
  for (int k = 0; k < missing.size(); ++k) {
    toDistances(missing[k], rows[k]);
    co_await pace.spend(cost::inOrder(width()));
  }
}

const float* Distances::fetch(int i, double& work) {
  if (const float* held = cache_->find(i)) return held;
  float* row = cache_->add(i, 0);
  products_->compute(points_[i], row);
  toDistances(i, row);
  work += width() * products_->workPerValue(points_[i]);
  return row;
}

void Distances::toDistances(int i, float* row) const {
  const float own = halfNorms_[i];
  for (int j = 0; j < width(); j += simd::kLanes<float>)
    simd::store(row + j, ((simd::load(&halfNorms_[j]) + own) - simd::load(row + j)) * 2.0F);
}

}  // namespace hingelab
