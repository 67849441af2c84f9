#pragma once

#include <algorithm>
#include <functional>

#include "hingelab/core/pace.h"
#include "hingelab/core/task.h"

namespace hingelab {

/// Calls `visit(first, last)` on consecutive ranges that cover 0 to `count`, and may pause between them. A coroutine
/// keeps its variables in memory, so a tight loop is much faster outside one.
inline Task inChunks(int count, double costOfEach, Pace& pace, std::function<void(int, int)> visit) {
  constexpr double kCostOfChunk = 2e5;
  const int size = 1 + static_cast<int>(kCostOfChunk / costOfEach);
  for (int first = 0; first < count; first += size) {
    const int last = std::min(first + size, count);
    visit(first, last);
    co_await pace.spend(costOfEach * (last - first));
  }
}

}  // namespace hingelab
