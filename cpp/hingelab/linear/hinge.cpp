#include "hingelab/linear/hinge.h"

#include <algorithm>

namespace hingelab {

double Hinge::toTerms(std::span<double> scores, int label) const {
  const double own = scores[label];
  const double bar = loss == Loss::WestonWatkins ? own : 0;
  double sum = 0;
  for (int k = 0; k < scores.size(); ++k) {
    const double ownTerm = loss == Loss::WestonWatkins ? 0 : delta - own;
    scores[k] = std::max(k == label ? ownTerm : scores[k] - bar + delta, 0.0);
    sum += scores[k];
  }
  return sum;
}

bool Hinge::toSubgradient(std::span<double> scores, int label, double factor) const {
  if (toTerms(scores, label) == 0) return false;
  double total = 0;
  for (double& term : scores) {
    term = term > 0 ? factor : 0;
    total += term;
  }
  scores[label] = loss == Loss::WestonWatkins ? -total : -scores[label];
  return true;
}

}  // namespace hingelab
