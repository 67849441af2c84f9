#include "hingelab/linear/terms.h"

#include <algorithm>
#include <cmath>

namespace hingelab {

Terms::Terms(const TermLoss& loss, int width, std::span<const double> costs, std::span<Barrier> barriers)
    : loss_(loss),
      width_(width),
      costs_(costs),
      barriers_(barriers),
      heights_(barriers.size()),
      compliances_(barriers.size()) {}

void Terms::start(std::span<const double> multipliers, double slack) {
  for (int t = 0; t < costs_.size(); ++t) {
    const std::span term = barriers_.subspan(t * width_, width_);
    std::ranges::fill(term, Barrier{slack, multipliers[t]});
    const double ofRivals = (width_ - 1) * multipliers[t];
    term[0] = loss_.boundedSlope ? Barrier{2 * slack, costs_[t] - ofRivals} : Barrier{0, -ofRivals};
  }
}

Task Terms::linearize(std::span<double> shortfalls, Pace& pace) {
  for (int t = 0, first = 0; t < costs_.size(); ++t, first += width_) {
    const double perCost = 1 / costs_[t];
    double total = 0;
    for (int p = first; p < first + width_; ++p) {
      const Barrier& barrier = barriers_[p];
      const auto [slope, curvature] = loss_.conjugateDerivatives(barrier.multiplier * perCost, p == first);
      heights_[p] = shortfalls[p] - slope;
      compliances_[p] = barrier.multiplier / (barrier.slack + curvature * barrier.multiplier * perCost);
      total += compliances_[p];
    }
    const double scale = 1 / std::sqrt(total);
    for (int p = first; p < first + width_; ++p) shortfalls[p] = compliances_[p] * scale;
    co_await pace.spend(cost::kVisit * width_);
  }
}

Task Terms::aim(double target, std::span<double> scratch, Pace& pace) {
  for (int p = 0; p < barriers_.size(); ++p) {
    barriers_[p].aim(target);
    scratch[p] = heights_[p] + barriers_[p].nextSlack();
  }
  return follow(scratch, pace);
}

Task Terms::follow(std::span<const double> rises, Pace& pace) {
  for (int first = 0; first < barriers_.size(); first += width_) {
    const int last = first + width_;
    // Rises are measured from the most compliant piece. It lies nearest the level, and would lose the most digits.
    int base = first;
    for (int p = first + 1; p < last; ++p) base = compliances_[p] > compliances_[base] ? p : base;
    double total = 0;
    double level = 0;
    for (int p = first; p < last; ++p) {
      total += compliances_[p];
      level += compliances_[p] * (rises[p] - rises[base]);
    }
    level /= total;
    for (int p = first; p < last; ++p) barriers_[p].gain(compliances_[p] * (rises[p] - rises[base] - level));
    co_await pace.spend(cost::kVisit * width_);
  }
}

}  // namespace hingelab
