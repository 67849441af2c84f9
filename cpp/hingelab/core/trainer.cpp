#include "hingelab/core/trainer.h"

#include "hingelab/core/error.h"

namespace hingelab {

Progress Trainer::advance(double work, double steps) {
  if (failure_) std::rethrow_exception(failure_);
  checkOption(work > 0, "work", "above 0", work);
  checkOption(steps >= 0, "steps", "0 or more", steps);
  if (!task_) task_.emplace(train(pace_));
  pace_.allow(work, steps);
  try {
    if (!task_->done() && !pace_.waitingForStep()) task_->resume();
  } catch (...) {
    failure_ = std::current_exception();
    throw;
  }
  return {.done = task_->done(),
          .waitingForStep = pace_.waitingForStep(),
          .fraction = task_->done() ? 1 : pace_.fraction(),
          .iterations = pace_.iterations()};
}

void Trainer::restart() {
  task_.reset();
  pace_ = {};
}

}  // namespace hingelab
