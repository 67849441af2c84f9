#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hingelab/core/report.h"
#include "hingelab/data/scaler.h"
#include "hingelab/kernel/kernel.h"

namespace hingelab {

enum class Multiclass { OneVsRest, OneVsOne };

template <>
inline constexpr auto kNames<Multiclass> = std::to_array<Named<Multiclass>>({
    {Multiclass::OneVsRest, "one-vs-rest"},
    {Multiclass::OneVsOne, "one-vs-one"},
});

struct SvmOptions {
  KernelType kernel = KernelType::Rbf;
  /// The price of slack. Infinity is the hard margin.
  double C = 1;
  /// Empty means 1 / (columns × the variance of all entries), which suits data of any scale.
  std::optional<double> gamma;
  int degree = 2;
  /// Without it, a polynomial kernel has only terms of its highest degree.
  double coef0 = 1;
  /// Half the width of the tube in which a regression's errors are free.
  double epsilon = 0.1;
  Multiclass multiclass = Multiclass::OneVsRest;
  /// How far two points may break the optimality conditions against each other, as in LIBSVM.
  double tolerance = 1e-3;
  /// For kernel rows. It changes how long a fit takes, never its result.
  double cacheMegabytes = 200;
  /// For each machine. Empty means ten million, or a hundred for each row if that is more.
  std::optional<double> maxIterations;
  Scaling scaling = Scaling::None;

  /// Throws, naming the option, if one is out of range.
  void check(bool regression) const;

  [[nodiscard]] Kernel toKernel() const { return {kernel, gamma.value_or(1), degree, coef0}; }
};

/// f(x) = Σₛ coefficientsₛ K(xₛ, x) + intercept.
struct Machine {
  static constexpr int kRest = -1;

  int positive = 0;
  int negative = kRest;
  std::vector<int> supportIndices;  ///< Training rows, ascending.
  std::vector<double> coefficients;
  std::vector<std::uint8_t> atBound;
  double intercept = 0;
  std::optional<double> margin;  ///< 1/‖w‖
};

/// The objectives are summed over the machines. An indefinite kernel has no gap.
struct SvmSummary {
  Status status = Status::Running;
  std::int64_t iterations = 0;
  std::optional<double> objective;
  std::optional<double> dual;
  std::optional<double> gap;
};

enum class Precision { Single, Double };

template <>
inline constexpr auto kNames<Precision> = std::to_array<Named<Precision>>({
    {Precision::Single, "single"},
    {Precision::Double, "double"},
});

struct SvmModel {
  SvmOptions options;  ///< With gamma as a number.
  int classCount = 0;  ///< 0 for a regression.
  Scaler scaler;
  Matrix supportVectors;            ///< Scaled. Each is stored once, however many machines use it.
  std::vector<int> supportIndices;  ///< The training row of each, ascending.
  std::vector<Machine> machines;
  Precision precision = Precision::Double;  ///< In which kernel values are exact enough.
  SvmSummary summary;
  std::vector<Warning> warnings;
};

/// The machines that a model has, in order, with only their classes set.
std::vector<Machine> planMachines(int classCount, Multiclass multiclass);

}  // namespace hingelab
