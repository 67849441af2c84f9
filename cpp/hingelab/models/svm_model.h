#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hingelab/core/report.h"
#include "hingelab/data/training_set.h"
#include "hingelab/kernel/kernel.h"
#include "hingelab/models/machines.h"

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
  /// The least share of support vectors, and the greatest of margin errors. It takes the place of a classifier's C, or
  /// of a regression's epsilon. One class always has it, and empty there means a half.
  std::optional<double> nu;
  /// Whether a classifier also learns probabilities, which takes five more fits of each machine.
  bool probability = false;
  /// For the folds of those fits.
  double seed = 0;

  /// Throws, naming the option, if one is out of range.
  void check(LearningTask task) const;

  [[nodiscard]] Kernel toKernel() const { return {kernel, gamma.value_or(1), degree, coef0}; }
};

/// The objectives are summed over the machines. One is absent if rounding has taken its digits, and the gap is
/// absent unless the kernel is known to be definite.
struct SvmSummary {
  Status status = Status::Running;
  std::int64_t iterations = 0;
  std::optional<double> objective;
  std::optional<double> dual;
  std::optional<double> gap;
};

/// `Integer` is single precision in which the points on a Lattice have exact products.
enum class Precision { Integer, Single, Double };

template <>
inline constexpr auto kNames<Precision> = std::to_array<Named<Precision>>({
    {Precision::Integer, "integer"},
    {Precision::Single, "single"},
    {Precision::Double, "double"},
});

struct SvmModel {
  SvmOptions options;  ///< With gamma as a number.
  int classCount = 0;  ///< 0 unless it classifies.
  Scaler scaler;
  /// As they were given, so that sparse ones stay sparse. Each is stored once, however many machines use it. With a
  /// precomputed kernel they hold no values.
  Matrix supportVectors;
  std::vector<int> supportIndices;  ///< The training row of each, ascending.
  Machines machines;
  Precision precision = Precision::Double;  ///< In which kernel values are exact enough.
  SvmSummary summary;
  std::vector<Warning> warnings;
  LearningTask task = LearningTask::Classification;
  bool vectorsScaled = false;  ///< The scaler has already been applied to the support vectors.
  /// In a model from LIBSVM, the classes in the order of its file, which settles ties there. Otherwise empty.
  std::vector<int> classOrder;
};

struct ClassPair {
  int positive = 0;
  int negative = Machine::kRest;
};

/// The classes of a model's machines, in order.
std::vector<ClassPair> planMachines(int classCount, Multiclass multiclass);

}  // namespace hingelab
