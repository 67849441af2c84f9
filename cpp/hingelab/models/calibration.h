#pragma once

#include <cstdint>
#include <span>

#include "hingelab/models/machine_fit.h"
#include "hingelab/probability/platt.h"

namespace hingelab {

/// Learns a machine's Sigmoid from decision values that it gives to rows which it was not trained on. A row is held out
/// by giving it no weight, so every fold shares the machine's points and its cache of kernel rows.
struct Calibration {
  static constexpr int kFolds = 5;

  const Formulation& formulation;
  const Sample& sample;
  KernelSpace& space;
  std::span<const int> points;

  PlattScaling scaling;
  /// False if a side has fewer rows than there are folds. The machine's values on its own rows are then all there is.
  bool heldOut = true;

  /// `frequencies` says how often each row occurs. Class weights are no part of that: they change no frequency.
  Task run(const Fitted& whole, std::span<const double> frequencies, std::uint64_t seed, DualSettings settings,
           Pace& pace);
};

}  // namespace hingelab
