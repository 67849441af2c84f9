#pragma once

#include <algorithm>

#include "hingelab/core/pace.h"

namespace hingelab {

/// A constraint's slack and its multiplier. Both stay positive, while an interior-point method drives their product
/// to zero. The changes are those of the current Newton direction.
struct Barrier {
  double slack = 0;
  double multiplier = 0;
  double slackChange = 0;
  double multiplierChange = 0;

  [[nodiscard]] double productAfter(double length) const {
    return (slack + length * slackChange) * (multiplier + length * multiplierChange);
  }

  /// How much the next direction's linear terms must change the product, for it to end at `target`. The last
  /// direction stands in for the quadratic term, as in Mehrotra's corrector.
  [[nodiscard]] double shortfall(double target) const {
    return target - slack * multiplier - slackChange * multiplierChange;
  }

  /// The longest step that keeps both positive.
  [[nodiscard]] double room() const {
    return std::min(slackChange < 0 ? -slack / slackChange : kInfinity,
                    multiplierChange < 0 ? -multiplier / multiplierChange : kInfinity);
  }

  void move(double length) { *this = {slack + length * slackChange, multiplier + length * multiplierChange}; }
};

}  // namespace hingelab
