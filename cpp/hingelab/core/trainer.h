#pragma once

#include <cstdint>
#include <exception>
#include <optional>

#include "hingelab/core/pace.h"
#include "hingelab/core/task.h"

namespace hingelab {

struct Progress {
  bool done = false;
  bool waitingForStep = false;  ///< All the steps allowed are taken, and the state so far can be read.
  double fraction = 0;
  std::int64_t iterations = 0;
};

/// A fit that advances by a bounded amount of work. Once it has thrown, it throws the same again.
class Trainer {
 public:
  Trainer(const Trainer&) = delete;
  Trainer& operator=(const Trainer&) = delete;
  virtual ~Trainer() = default;

  /// Goes on for about `work` multiply-adds or `steps` steps, whichever comes first. With no steps, it only prepares.
  Progress advance(double work, double steps);

  void finish() { advance(kInfinity, kInfinity); }

 protected:
  Trainer() = default;

  /// The whole fit. Its locals outlive the derived trainer's members, so their destructors must not use those.
  virtual Task train(Pace& pace) = 0;

  /// Call this before reading the state so far, which is whole only between two steps.
  Progress settle() { return advance(kInfinity, 0); }

  /// The next `advance` calls `train` anew.
  void restart();

  [[nodiscard]] std::int64_t iterations() const { return pace_.iterations(); }

 private:
  Pace pace_;
  std::optional<Task> task_;
  std::exception_ptr failure_;
};

}  // namespace hingelab
