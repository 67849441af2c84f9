#pragma once

#include "hingelab/dual/gram.h"

namespace hingelab {

/// K = XXᵀ, applied as X(Xᵀβ): one pass over the stored values however many variables change, and no cache.
class LinearGram : public GramOf<double> {
 public:
  using GramOf::GramOf;

  Task subtract(std::span<const Change> changes, std::span<double> residuals, Pace& pace) override;
};

}  // namespace hingelab
