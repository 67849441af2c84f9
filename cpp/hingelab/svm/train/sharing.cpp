#include "hingelab/svm/train/sharing.h"

#include <algorithm>

#include "hingelab/dual/block.h"
#include "hingelab/svm/train/calibration.h"

namespace hingelab {

Sharing chooseSharing(const SvmModel& model, const Matrix& features, int machines, int points, int threads,
                      const Tuning::Threads& tuning) {
  const SvmOptions& options = model.options;
  const Sharing byJobs = machines > 1          ? Sharing{Sharing::Of::Machines, std::min(threads, machines)}
                         : options.probability ? Sharing{Sharing::Of::Folds, std::min(threads, Calibration::kFolds)}
                                               : Sharing{};
  const bool computesRows = !usesLinearSolver(model) && !options.toKernel().precomputed();
  const bool isLarge =
      points >= tuning.fewestPointsForRows || 1.0 * points * features.values.size() >= tuning.leastProductsForRows;
  const Sharing byRows{Sharing::Of::Rows,
                       computesRows && isLarge ? std::min(threads, points / tuning.fewestColumns) : 1};

  // Jobs leave almost no work on one thread, but each needs a cache of its own that can hold the rows of a block.
  const double blockBytes = 1.0 * sizeof(float) * points * std::min(points, Block<float>::kCapacity);
  const bool jobsHaveRoom = byJobs.threads * blockBytes <= options.cacheBytes();
  const bool needLittleRoom =
      features.values.size() <= tuning.mostValuesInCheapRow * features.rows && points <= tuning.mostCheapPointsForJobs;
  if (byJobs.threads > 1 && (jobsHaveRoom || needLittleRoom || byRows.threads < 2)) return byJobs;
  return byRows.threads > 1 ? byRows : Sharing{};
}

}  // namespace hingelab
