#include <doctest/doctest.h>

#include <memory>
#include <vector>

#include "hingelab/svm/train/trainer.h"
#include "support.h"

namespace hingelab {
namespace {

/// Returns a trainer that holds out every third row, from row `fold` on.
std::unique_ptr<SvmTrainer> trainerOfFold(TrainingSet data, int fold, const SvmOptions& options) {
  std::vector<int> heldOut;
  data.sampleWeights.assign(data.rows(), 1);
  for (int i = fold; i < data.rows(); i += 3) {
    data.sampleWeights[i] = 0;
    heldOut.push_back(i);
  }
  auto trainer = std::make_unique<SvmTrainer>(LearningTask::Classification, data, options);
  REQUIRE(trainer->holdOut(heldOut));
  trainer->expectRefit();
  return trainer;
}

/// Finishes the fit, and returns how many equal pieces of work that took.
int piecesOfWork(SvmTrainer& trainer) {
  int pieces = 1;
  while (!trainer.advance(1e4, kInfinity).done) ++pieces;
  return pieces;
}

TEST_CASE("a fold saves work with the cache of an earlier one that has its points, and no bit changes") {
  for (const int columns : {40, 200}) {
    CAPTURE(columns);
    Random random(1);
    const TrainingSet data = overlappingClasses(random, 300, columns, 2);
    TrainingSet moved = data;
    moved.features.values[5] += 1;
    const SvmOptions options{.gamma = 0.01};
    const auto alone = trainerOfFold(data, 1, options);
    const int allTheWork = piecesOfWork(*alone);

    const auto workAfter = [&](const TrainingSet& earlierData, const SvmOptions& earlierOptions) {
      auto earlier = trainerOfFold(earlierData, 0, earlierOptions);
      earlier->finish();
      const auto later = trainerOfFold(data, 1, options);
      later->inheritCache(*earlier);
      earlier.reset();
      const int pieces = piecesOfWork(*later);
      CHECK(later->heldOutAnswers().scores == alone->heldOutAnswers().scores);
      return pieces;
    };
    CHECK(workAfter(data, options) < allTheWork);
    CHECK(workAfter(moved, options) == allTheWork);
    CHECK(workAfter(data, {.gamma = 0.01, .scaling = Scaling::Standard}) == allTheWork);

    // Only wide rows keep their distances, which serve another γ even after a fit in double precision.
    const bool isWide = columns >= kDefaultTuning.cache.fewestNonzerosForDistances;
    CHECK((workAfter(data, {.gamma = 0.03}) < allTheWork) == isWide);
    CHECK((workAfter(data, {.C = 1e7, .gamma = 1e-7}) < allTheWork) == isWide);
  }
}

TEST_CASE("the size of the cache changes no bit of a fit that keeps its distances") {
  Random random(2);
  const TrainingSet data = overlappingClasses(random, 700, 60, 4);
  const auto scoresWith = [&](double megabytes) {
    const auto trainer = trainerOfFold(data, 0, {.gamma = 0.02, .cacheMegabytes = megabytes});
    trainer->finish();
    trainer->refit(10);
    trainer->finish();
    return trainer->heldOutAnswers().scores;
  };
  const std::vector<double> roomy = scoresWith(200);
  CHECK(scoresWith(1) == roomy);
  CHECK(scoresWith(0.001) == roomy);
}

}  // namespace
}  // namespace hingelab
