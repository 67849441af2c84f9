#include "hingelab/gram/distance_gram.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

namespace hingelab {
namespace {

/// The distances that matter are of the order of 1/γ, so within this factor of 1 they are far from a float's limits.
constexpr double kWidestGamma = 1e20;

}  // namespace

bool DistanceGram::suits(const Kernel& kernel) {
  return kernel.radial() && std::max(kernel.gamma, 1 / kernel.gamma) < kWidestGamma;
}

DistanceGram::DistanceGram(const Frame& frame, std::vector<Point<float>> points, Distances& distances,
                           double cacheBytes, const Tuning::Layout& layout)
    : PointGram(frame, std::move(points), layout),
      distances_(distances),
      cache_(this->points().size(), distances.width(), cacheBytes) {}

Task DistanceGram::subtract(std::span<const Change> changes, std::span<double> gradient, Pace& pace) {
  // A warm start changes variables that no block has had.
  std::vector<int> pivots(changes.size());
  std::ranges::transform(changes, pivots.begin(), &Change::index);
  co_await prefetch(pivots, pace);

  for (int first = 0; first < changes.size(); first += 4) {
    double work = cost::inOrder(gradient.size());
    std::array<float, 4> factors{};
    std::array<const float*, 4> rows{};
    for (int k = 0; k < 4; ++k) {
      if (first + k < changes.size()) factors[k] = static_cast<float>(-changes[first + k].amount);
      rows[k] = fetch(pivots[std::min<int>(first + k, pivots.size() - 1)], work);
    }
    simd::addFour(gradient.data(), factors, rows.data(), static_cast<int>(gradient.size()));
    co_await pace.spend(work);
  }
}

Task DistanceGram::focus(std::span<const int> members, Pace& pace) {
  members_ = members;
  return prefetch(members, pace);
}

double DistanceGram::blockRow(int i, float* row) {
  double work = cost::scattered(members_.size());
  const float* full = fetch(i, work);
  for (const int member : members_) *row++ = full[member];
  return work;
}

Task DistanceGram::prefetch(std::span<const int> pivots, Pace& pace) {
  std::vector<int> missing(pivots.begin(), pivots.end());
  std::erase_if(missing, [&](int i) { return cache_.find(i) != nullptr; });
  co_await distances_.prefetch(missing, pace);
}

const float* DistanceGram::fetch(int i, double& work) {
  if (const float* held = cache_.find(i)) return held;
  const float* distances = distances_.fetch(i, work);
  const auto scale = static_cast<float>(-frame().kernel().gamma * std::numbers::log2e);
  const int width = distances_.width();
  float* row = cache_.add(i, 3);
  for (int j = 0; j < width; j += simd::kLanes<float>)
    simd::store(row + j, simd::exp2(simd::load(distances + j) * scale));
  work += cost::inOrder(width);
  return row;
}

}  // namespace hingelab
