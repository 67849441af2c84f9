#include "hingelab/core/trainer.h"

namespace hingelab {

Progress Trainer::advance(double work, double steps) {
  if (!task_) task_.emplace(train(pace_));
  pace_.allow(work, steps);
  if (!task_->done() && !pace_.waitingForStep()) task_->resume();
  return {.done = task_->done(),
          .waitingForStep = pace_.waitingForStep(),
          .fraction = task_->done() ? 1 : pace_.fraction(),
          .iterations = pace_.iterations()};
}

}  // namespace hingelab
