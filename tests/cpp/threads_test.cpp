// A fit with workers must give one thread's model in every bit, whenever they join and however late they reply.

#include <doctest/doctest.h>

#include <cmath>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "hingelab/svm/train/trainer.h"
#include "hingelab/svm/train/worker.h"
#include "support.h"

namespace hingelab {
namespace {

struct SharedFit {
  LearningTask task;
  TrainingSet data;
  SvmOptions options;
  Machines start;
};

/// With these, even a small problem is shared, and is solved in many rounds.
Tuning eagerToShare() {
  return {.rounds = {.smallProblem = 16, .largestFirstBlock = 0, .valuesInFullRows = 0, .leastRoom = 48},
          .threads = {.workBeforeWorkers = 0,
                      .workForEachValue = 0,
                      .fewestPointsForRows = 0,
                      .fewestColumns = 32,
                      .mostCheapPointsForJobs = 0}};
}

/// Acts as the host. The workers join after a random delay, and each answers at a random later pause. Returns how many
/// requests they answered.
int runWithWorkers(SvmTrainer& trainer, Random& random) {
  std::deque<SvmWorker> workers;
  std::vector<std::optional<Message>> requests;
  int answered = 0;
  while (!trainer.advance(20'000, kInfinity).done) {
    if (workers.empty() && trainer.workersWanted() > 0 && random.below(3) == 0) {
      const auto [data, start, model, threads] = trainer.briefing();
      while (workers.size() < trainer.workersWanted())
        workers.emplace_back(data, start, model, threads, eagerToShare());
      requests.resize(workers.size());
      trainer.workers().join(static_cast<int>(workers.size()));
    }
    for (int w = 0; w < workers.size(); ++w) {
      if (!requests[w]) requests[w] = trainer.workers().takeRequest(w);
      if (!requests[w] || random.below(4) != 0) continue;
      trainer.workers().deliver(w, workers[w].answer(*std::exchange(requests[w], {})));
      ++answered;
    }
  }
  return answered;
}

Message::Bytes bitsOf(const SvmModel& model) {
  const Machines& all = model.machines;
  Message bits = Message::of(all.positive, all.offsets, all.supportIndices, all.coefficients, all.atBound);
  bits.write(all.intercepts, all.margins, all.statuses, all.objectives, all.duals, all.found, all.slopes, all.shifts);
  bits.write(all.weights.values, model.supportVectors.values, model.precision, model.summary.iterations);
  for (const Warning& warning : model.warnings) bits.write(warning.message);
  return bits.bytes();
}

/// Returns one thread's model.
SvmModel checkSharing(const SharedFit& fit, Sharing::Of expected) {
  const Tuning tuning = eagerToShare();
  SvmTrainer alone(fit.task, fit.data, fit.options, fit.start);
  alone.allowThreads(1, tuning);
  alone.finish();
  for (const int threads : {2, 3, 5}) {
    CAPTURE(threads);
    Random random(threads);
    SvmTrainer shared(fit.task, fit.data, fit.options, fit.start);
    shared.allowThreads(threads, tuning);
    CHECK(runWithWorkers(shared, random) > 0);
    CHECK(bitsOf(shared.model()) == bitsOf(alone.model()));
    const auto [data, start, model, allowed] = shared.briefing();
    CHECK(MachineFitter(model, data, start, {.threads = allowed, .tuning = tuning}).sharing().what == expected);
  }
  return alone.model();
}

SharedFit classesToShare(int columns, int classes, SvmOptions options) {
  Random random(1);
  return {LearningTask::Classification, overlappingClasses(random, 301, columns, classes), options};
}

constexpr double kTinyCache = 0.02;

TEST_CASE("threads share the kernel rows of one machine") {
  checkSharing(classesToShare(3, 2, {}), Sharing::Of::Rows);
  checkSharing(classesToShare(3, 2, {.kernel = KernelType::Polynomial, .nu = 0.6}), Sharing::Of::Rows);
  // The values of wide rows are gathered from the threads' caches, whether or not those hold every row.
  for (const double megabytes : {200.0, kTinyCache})
    checkSharing(classesToShare(60, 2, {.cacheMegabytes = megabytes}), Sharing::Of::Rows);
}

TEST_CASE("shared rows may be packed or sparse, and may change to double precision") {
  SharedFit packed = classesToShare(60, 2, {.gamma = 0.002});
  for (double& value : packed.data.features.values) value = std::round(3 * value);
  CHECK(checkSharing(packed, Sharing::Of::Rows).precision == Precision::Integer);

  Random random(2);
  SharedFit sparse = classesToShare(1, 2, {.gamma = 0.5});
  sparse.data.features = randomMatrix(random, sparse.data.rows(), 400, 0.02);
  checkSharing(sparse, Sharing::Of::Rows);

  CHECK(checkSharing(classesToShare(2, 2, {.C = 1e4}), Sharing::Of::Rows).precision == Precision::Double);
}

TEST_CASE("threads share the rows of a regression and of a one-class machine") {
  Random random(3);
  const Matrix features = randomMatrix(random, 203, 3);
  const TrainingSet targets{.features = features, .targets = uniforms(random, features.rows)};
  checkSharing({LearningTask::Regression, targets, {}}, Sharing::Of::Rows);
  checkSharing({LearningTask::Regression, targets, {.nu = 0.5}}, Sharing::Of::Rows);
  checkSharing({LearningTask::OneClass, {.features = features}, {.nu = 0.5}}, Sharing::Of::Rows);
}

TEST_CASE("threads share machines, or their rows if the cache is too small to divide") {
  for (const Multiclass multiclass : {Multiclass::OneVsRest, Multiclass::OneVsOne}) {
    SharedFit fit = classesToShare(3, 4, {.multiclass = multiclass, .probability = true});
    fit.data.sampleWeights.assign(fit.data.rows(), 1);
    fit.data.sampleWeights[7] = 0;
    fit.start = checkSharing(fit, Sharing::Of::Machines).machines;
    fit.options.C = 10;
    checkSharing(fit, Sharing::Of::Machines);
    fit.options.cacheMegabytes = kTinyCache;
    checkSharing(fit, Sharing::Of::Rows);
    checkSharing(classesToShare(3, 4, {.kernel = KernelType::Linear, .multiclass = multiclass}), Sharing::Of::Machines);
  }
}

TEST_CASE("threads share the calibration folds of one machine") {
  checkSharing(classesToShare(3, 2, {.probability = true}), Sharing::Of::Folds);
  checkSharing(classesToShare(3, 2, {.kernel = KernelType::Linear, .probability = true}), Sharing::Of::Folds);
}

TEST_CASE("every machine after one that needs double precision is fitted in double precision") {
  // Only the two classes that are moved onto each other have coefficients large enough to need it.
  for (const int overlapping : {1, 3}) {
    SharedFit fit = classesToShare(2, 6, {.C = 1e4, .gamma = 0.1, .multiclass = Multiclass::OneVsOne});
    for (int i = 0; i < fit.data.rows(); ++i) {
      const int label = fit.data.labels[i];
      fit.data.features.values[2 * i] += label == overlapping + 1 ? 3 * overlapping - 1 : 3 * label;
    }
    CHECK(checkSharing(fit, Sharing::Of::Machines).precision == Precision::Double);
  }
}

}  // namespace
}  // namespace hingelab
