#pragma once

#include <functional>
#include <vector>

#include "hingelab/dual/problem.h"

namespace hingelab {

/// Sequential minimal optimisation (Platt, 1998) on the maximal violating pair (Keerthi, Shevade, Bhattacharyya and
/// Murthy, 2001), with no cache, no vectors and no short cuts. Read it first: DualSolver does the same faster, and the
/// tests hold it to this one.
class PlainSmo {
 public:
  /// K(xᵢ, xⱼ)
  using KernelFunction = std::function<double(int, int)>;

  PlainSmo(DualProblem problem, KernelFunction kernel);

  /// Updates pairs until the KKT conditions hold within the tolerance, and says whether they did in time.
  bool solve(double tolerance, int mostSteps);

  [[nodiscard]] const std::vector<double>& beta() const { return beta_; }

  /// D(β)
  [[nodiscard]] double dual() const;

 private:
  struct Pair {
    int up = 0;
    int low = 0;
    double violation = -kInfinity;
  };

  [[nodiscard]] Pair mostViolatingPair(int group) const;
  void update(const Pair& pair);
  void move(int i, double to);

  DualProblem problem_;
  KernelFunction kernel_;
  std::vector<double> beta_;
  std::vector<double> gradient_;
};

}  // namespace hingelab
