#include "hingelab/core/error.h"

#include <cmath>

namespace hingelab {

std::string show(double value) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return value > 0 ? "Infinity" : "-Infinity";
  return format("%g", value);
}

void checkOption(bool valid, const char* name, const char* expected, double value) {
  if (valid) return;
  fail(ErrorCode::InvalidOption, "Option \"%s\" must be %s, but it is %s.", name, expected, show(value).c_str());
}

void checkPositive(const char* name, double value) {
  checkOption(std::isfinite(value) && value > 0, name, "a finite number above 0", value);
}

void checkNotNegative(const char* name, double value) {
  checkOption(std::isfinite(value) && value >= 0, name, "a finite number, 0 or more", value);
}

}  // namespace hingelab
