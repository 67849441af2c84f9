#include "hingelab/models/svm_model.h"

#include <cmath>

#include "hingelab/core/error.h"

namespace hingelab {

void SvmOptions::check(bool regression) const {
  toKernel().check();
  if (regression) checkPositive("C", C);
  checkOption(C > 0, "C", "above 0", C);
  checkOption(std::isfinite(C) || !toKernel().indefinite(), "C",
              "finite with the sigmoid kernel or a negative coef0, which have no hard margin", C);
  checkNotNegative("epsilon", epsilon);
  checkPositive("tolerance", tolerance);
  checkPositive("cacheMegabytes", cacheMegabytes);
  if (maxIterations) checkOption(*maxIterations >= 1, "maxIterations", "1 or more", *maxIterations);
}

std::vector<Machine> planMachines(int classCount, Multiclass multiclass) {
  if (classCount == 0) return {Machine{}};
  std::vector<Machine> machines;
  for (int first = 0; first < classCount; ++first) {
    if (classCount > 2 && multiclass == Multiclass::OneVsRest) {
      machines.push_back({.positive = first});
    } else {
      for (int second = first + 1; second < classCount; ++second) {
        machines.push_back({.positive = second, .negative = first});
      }
    }
  }
  return machines;
}

}  // namespace hingelab
