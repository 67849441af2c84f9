#pragma once

#include <span>

namespace hingelab {

enum class Loss {
  WestonWatkins,  ///< Σ over the wrong classes of max(0, sₖ − s_y + Δ)
  OneVsRest,      ///< Σ over all classes of max(0, Δ − tₖsₖ), where tₖ is 1 for the right class and −1 otherwise
};

/// The loss of one sample, given a score for each class.
struct Hinge {
  Loss loss = Loss::WestonWatkins;
  double delta = 1;

  /// Replaces each score with its class's term, and returns their sum.
  double toTerms(std::span<double> scores, int label) const;

  /// Replaces each score with the loss's slope along it, times `factor`. Returns false if they are all zero.
  bool toSubgradient(std::span<double> scores, int label, double factor) const;
};

}  // namespace hingelab
