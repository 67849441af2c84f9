#include "hingelab/core/task.h"

namespace hingelab {

Task::~Task() {
  if (handle_) handle_.destroy();
}

void Task::resume() {
  promise_type& promise = handle_.promise();
  if (promise.callee != nullptr) {
    promise.callee->resume();
    if (!promise.callee->done()) return;
    promise.callee = nullptr;
  }
  handle_.resume();
  if (promise.failure) std::rethrow_exception(promise.failure);
}

}  // namespace hingelab
