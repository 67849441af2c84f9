#pragma once

// What a fit tells its caller about how it went.

#include <cstdint>
#include <span>

#include "hingelab/dual/solver.h"
#include "hingelab/models/svm_model.h"

namespace hingelab {

/// The worst status of any machine, and the sums of their objectives.
SvmSummary summarize(std::span<const DualSolution> outcomes, std::int64_t iterations, bool indefinite);

/// For a model, with its summary, that was trained on this many rows.
void addWarnings(SvmModel& model, int rows);

}  // namespace hingelab
