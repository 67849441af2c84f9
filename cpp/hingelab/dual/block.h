#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hingelab/dual/gram.h"
#include "hingelab/dual/problem.h"
#include "hingelab/dual/working_set.h"

namespace hingelab {

/// The dual over a working set, with every other variable held still. It is small enough to stay in the processor's
/// cache, and is solved by SMO with second-order selection (Fan, Chen and Lin, 2005). Where the kernel is so
/// ill-conditioned that pair updates crawl, a Newton step moves all the free variables at once.
template <class Real>
class Block {
 public:
  /// The most members. Their rows then take 16 MB in single precision, and 8 MB in double.
  static constexpr int kCapacity = simd::Largest<Real>::kCapacity * sizeof(float) / sizeof(Real);

  /// Steps change `beta` in place.
  Block(const DualProblem& problem, GramOf<Real>& gram, std::span<double> beta);

  /// Takes at most `mostSteps` steps, until the violation within the set is under `tolerance`.
  Task solve(const WorkingSet& set, std::span<const double> residuals, double tolerance, int mostSteps, Pace& pace);

 private:
  void load(const WorkingSet& set, std::span<const double> residuals);
  const Real* row(int k);
  void assign(int k, double value);

  /// Takes up to `count` pair updates, or fewer if they are costly, and says how many.
  int updatePairs(int count);
  // An engine optimises a small function sooner than a large one, which a small fit feels.
  [[nodiscard, gnu::noinline]] int choosePartner(const Real* risingRow);
  [[gnu::noinline]] void subtract(Real amount, const Real* added, const Real* removed);

  [[nodiscard]] bool newtonIsDue() const;
  Task takeNewtonStep(Pace& pace);

  const DualProblem& problem_;
  GramOf<Real>& gram_;
  std::span<double> beta_;
  std::span<const int> members_;

  // By member, padded to `width_`.
  int width_ = 0;
  simd::Array<Real> residuals_;
  simd::Array<Real> riseOffsets_;
  simd::Array<Real> fallOffsets_;
  simd::Array<Real> diagonal_;
  std::vector<Real*> rows_;  ///< Null until first used.
  simd::Array<Real> storage_;
  int storedRows_ = 0;

  int rising_ = 0;  ///< The member that gains most by rising.
  int freeCount_ = 0;
  int newtonSteps_ = 0;
  Real tolerance_ = 0;
  bool solved_ = false;
  double work_ = 0;          ///< Not yet reported to the pace.
  double newtonCredit_ = 0;  ///< The work of pair updates, less that of Newton steps.
};

}  // namespace hingelab
