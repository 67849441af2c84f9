#pragma once

#include <functional>
#include <memory>
#include <span>

#include "hingelab/models/svm_model.h"

namespace hingelab {

/// Evaluates machines that share a list of support vectors. Each kernel value is computed once.
class Expansion {
 public:
  using Use = std::function<void(int, std::span<double>)>;

  /// It keeps its own copy of the vectors.
  static std::unique_ptr<Expansion> create(const Matrix& vectors, const Kernel& kernel, Precision precision);

  virtual ~Expansion() = default;

  /// Calls `use(row, values)` with a value for each machine. The machines' indices must count `vectors`.
  virtual void evaluate(const Matrix& queries, std::span<const Machine> machines, const Use& use) const = 0;
};

}  // namespace hingelab
