#include "hingelab/dual/kkt.h"

#include <algorithm>
#include <cmath>

namespace hingelab {

double KktInterval::middle() const {
  if (std::isinf(highestUp)) return std::isinf(lowestLow) ? 0 : lowestLow;
  return std::isinf(lowestLow) ? highestUp : highestUp / 2 + lowestLow / 2;
}

KktReport checkKkt(const DualProblem& problem, std::span<const double> beta, std::span<const double> gradient) {
  KktReport report;
  for (int g = 0; g < problem.groups(); ++g) {
    KktInterval interval;
    double freeSlopes = 0;
    int freeCount = 0;
    for (int i = 0; i < problem.size(); ++i) {
      if (problem.group[i] != g) continue;
      const double slope = gradient[i] + problem.upOffset(i, beta[i]);
      interval.highestUp = std::max(interval.highestUp, slope);
      interval.lowestLow = std::min(interval.lowestLow, gradient[i] + problem.lowOffset(i, beta[i]));
      if (!problem.isFree(i, beta[i])) continue;
      freeSlopes += slope;
      ++freeCount;
    }
    report.violation = std::max(report.violation, interval.violation());
    report.multipliers[g] = freeCount > 0 ? freeSlopes / freeCount : interval.middle();
  }
  return report;
}

}  // namespace hingelab
