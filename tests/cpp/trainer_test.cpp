#include "hingelab/core/trainer.h"

#include <doctest/doctest.h>

#include <vector>

#include "hingelab/core/error.h"

namespace hingelab {
namespace {

/// Takes ten steps of 100 units of work, two tasks deep.
class Counter : public Trainer {
 public:
  int count = 0;
  int failAt = -1;

 private:
  Task step(Pace& pace) {
    const std::vector<int> freedOnAnyExit(100);
    co_await pace.beforeStep();
    if (count == failAt) fail(ErrorCode::Overflow, "Step %d failed.", count);
    ++count;
    pace.countSteps(1);
    co_await pace.spend(100);
  }

  Task train(Pace& pace) override {
    while (count < 10) co_await step(pace);
  }
};

TEST_CASE("a trainer takes exactly the steps allowed") {
  Counter counter;
  CHECK(counter.advance(kInfinity, 0).waitingForStep);
  CHECK(counter.advance(kInfinity, 0).iterations == 0);
  CHECK(counter.advance(kInfinity, 3).iterations == 3);
  CHECK(counter.advance(kInfinity, 7).done);
  CHECK(counter.advance(kInfinity, 1).iterations == 10);
}

TEST_CASE("a trainer pauses when its work is spent, and may be abandoned there") {
  Counter counter;
  const Progress progress = counter.advance(250, kInfinity);
  CHECK(progress.iterations == 3);
  CHECK_FALSE(progress.waitingForStep);
}

TEST_CASE("an error leaves nested tasks, before or after a pause") {
  for (const int stepsBefore : {0, 2, 4}) {
    Counter counter;
    counter.failAt = 4;
    counter.advance(kInfinity, stepsBefore);
    CHECK_THROWS_WITH_AS(counter.finish(), "Step 4 failed.", Error);
  }
}

}  // namespace
}  // namespace hingelab
