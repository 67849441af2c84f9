#include "hingelab/dual/linear_gram.h"

namespace hingelab {

Task LinearGram::subtract(std::span<const Change> changes, std::span<double> residuals, Pace& pace) {
  if (changes.empty()) co_return;
  std::vector<double> weights(frame().axes());
  for (const Change& change : changes) {
    points()[change.index].addTo(weights.data(), change.amount);
    co_await pace.spend(8.0 * points()[change.index].size + 20);
  }
  for (int i = 0; i < points().size(); ++i) {
    residuals[i] -= points()[i].dot(weights.data());
    co_await pace.spend(6.0 * points()[i].size + 20);
  }
}

}  // namespace hingelab
