#include "hingelab/kernel/kernel.h"

#include <cmath>

#include "hingelab/core/error.h"

namespace hingelab {

void Kernel::check() const {
  checkPositive("gamma", gamma);
  checkOption(degree >= 1, "degree", "1 or more", degree);
  checkOption(std::isfinite(coef0), "coef0", "a finite number", coef0);
}

bool Kernel::indefinite() const { return type == KernelType::Sigmoid || (type == KernelType::Polynomial && coef0 < 0); }

double Kernel::ofScaledProduct(double product) const {
  if (type == KernelType::Linear) return product;
  double base = product + coef0;
  if (type == KernelType::Sigmoid) return std::tanh(base);
  double power = 1;
  for (int left = degree; left > 0; left /= 2, base *= base) {
    if (left % 2 == 1) power *= base;
  }
  return power;
}

double Kernel::bound(double product) const {
  if (type == KernelType::Rbf || type == KernelType::Sigmoid) return 1;
  return Kernel{type, gamma, degree, std::abs(coef0)}.ofScaledProduct(product);
}

double Kernel::operator()(const Row& x, const Row& z) const {
  if (type == KernelType::Rbf) return std::exp(-gamma * squaredDistance(x, z));
  double product = 0;
  forEachPair(x, z, [&](double left, double right) { product += left * right; });
  return ofScaledProduct(type == KernelType::Linear ? product : gamma * product);
}

void Kernel::failOverflow() const {
  if (type == KernelType::Polynomial) {
    fail(ErrorCode::Overflow,
         "The polynomial kernel overflows at degree %d. Lower degree or gamma, or set scaling to \"standard\".",
         degree);
  }
  fail(ErrorCode::Overflow, "The kernel overflows, since the features are too large. Set scaling to \"standard\".");
}

std::vector<double> kernelValues(Matrix a, Matrix b, const Kernel& kernel) {
  kernel.check();
  a.checkAndSort("A");
  b.checkAndSort("B");
  if (a.rows > 0 && b.rows > 0 && a.columns != b.columns) {
    fail(ErrorCode::InvalidData, "A has %d columns, but row 0 of B has %d.", a.columns, b.columns);
  }
  std::vector<double> values = table(a.rows, b.rows);
  for (int i = 0; i < a.rows; ++i) {
    for (int j = 0; j < b.rows; ++j) {
      const double value = values[i * b.rows + j] = kernel(a.row(i), b.row(j));
      if (!std::isfinite(value)) kernel.failOverflow();
    }
  }
  return values;
}

}  // namespace hingelab
