#include "hingelab/linear/sample_loss.h"

#include <algorithm>
#include <limits>

#include "hingelab/core/error.h"
#include "hingelab/linear/hinge.h"
#include "hingelab/linear/softmax.h"
#include "hingelab/linear/squared_hinge.h"

namespace hingelab {

SampleLoss::SampleLoss(Loss type, bool squared, double delta) : term_(&kHinge), delta_(delta) {
  checkPositive("delta", delta);
  if (squared) term_ = &kSquaredHinge;
  switch (type) {
    case Loss::WestonWatkins: scheme_ = Scheme::EachRival; break;
    case Loss::OneVsRest: scheme_ = Scheme::OneVsRest; break;
    case Loss::CrammerSinger: scheme_ = Scheme::AllRivals; break;
    case Loss::Softmax:
      checkOption(delta == 1, "delta", "left out for the softmax loss, which has no margin", delta);
      if (squared) fail(ErrorCode::InvalidOption, "Option \"squared\" is for the hinge losses, and not for softmax.");
      scheme_ = Scheme::AllRivals;
      term_ = &kSoftmax;
      delta_ = 0;
  }
}

void SampleLoss::toShortfalls(std::span<double> scores, int label) const {
  const double own = scores[label];
  const double bar = scheme_ == Scheme::OneVsRest ? 0 : own;
  for (double& score : scores) score = score - bar + delta_;
  // A class is no rival of itself, and no loss takes notice of a shortfall of −∞.
  scores[label] = scheme_ == Scheme::OneVsRest ? delta_ - own : -std::numeric_limits<double>::infinity();
}

double SampleLoss::toTerms(std::span<double> scores, int label) const {
  toShortfalls(scores, label);
  if (scheme_ == Scheme::AllRivals) {
    const double term = term_->value(scores);
    double& strongest = *std::ranges::max_element(scores);
    std::ranges::fill(scores, 0.0);
    return strongest = term;
  }
  const double flat = term_->flatBelow;
  double sum = 0;
  for (double& entry : scores) sum += entry = entry <= flat ? 0 : term_->value({&entry, 1});
  return sum;
}

double SampleLoss::toSubgradient(std::span<double> scores, int label) const {
  toShortfalls(scores, label);
  const bool oneTerm = scheme_ == Scheme::AllRivals;
  const double flat = oneTerm ? 0 : term_->flatBelow;
  if (oneTerm) term_->subgradient(scores);
  double sum = 0;
  for (double& entry : scores) {
    if (entry <= flat) {
      entry = 0;
      continue;
    }
    if (!oneTerm) term_->subgradient({&entry, 1});
    sum += entry;
  }
  scores[label] = scheme_ == Scheme::OneVsRest ? -scores[label] : -sum;
  return sum;
}

}  // namespace hingelab
