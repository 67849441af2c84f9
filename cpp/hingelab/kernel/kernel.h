#pragma once

#include <vector>

#include "hingelab/core/names.h"
#include "hingelab/data/matrix.h"

namespace hingelab {

enum class KernelType {
  Linear,      ///< x·z
  Rbf,         ///< exp(−γ‖x − z‖²)
  Polynomial,  ///< (γ x·z + coef0)^degree
  Sigmoid,     ///< tanh(γ x·z + coef0)
};

template <>
inline constexpr auto kNames<KernelType> = std::to_array<Named<KernelType>>({
    {KernelType::Linear, "linear"},
    {KernelType::Rbf, "rbf"},
    {KernelType::Polynomial, "poly"},
    {KernelType::Sigmoid, "sigmoid"},
});

struct Kernel {
  KernelType type = KernelType::Rbf;
  double gamma = 1;
  int degree = 2;
  double coef0 = 1;

  /// Throws, naming the option, if a parameter is out of range.
  void check() const;

  /// If so, the dual may have many stationary points, and there is no duality gap to speak of.
  [[nodiscard]] bool indefinite() const;

  /// Whether moving all the data by the same vector leaves a machine's decision values as they are.
  [[nodiscard]] bool ignoresOrigin() const { return type == KernelType::Linear || type == KernelType::Rbf; }

  /// The value for a pair whose γ x·z is `product`. Not for RBF.
  [[nodiscard]] double ofScaledProduct(double product) const;

  /// No value exceeds this among points whose γ x·x is at most `product`.
  [[nodiscard]] double bound(double product) const;

  /// The plain formula, which the fast code is tested against.
  double operator()(const Row& x, const Row& z) const;

  /// Throws the error for a value that is not finite.
  [[noreturn]] void failOverflow() const;
};

/// K(aᵢ, bⱼ) in row order.
std::vector<double> kernelValues(Matrix a, Matrix b, const Kernel& kernel);

}  // namespace hingelab
