#include "hingelab/linear/interior_point.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hingelab {
namespace {

constexpr int kMostIterations = 200;
constexpr int kMostIdleIterations = 12;

/// Relative gaps: the one that it aims for, and the one that still counts as converged if rounding stops it short.
constexpr double kGoal = 1e-8;
constexpr double kAcceptable = 1e-5;

}  // namespace

InteriorPoint::InteriorPoint(const HingeProgram& program, double delta, const Regularizer& regularizer)
    : program_(program),
      regularizer_(regularizer),
      certificate_(program, delta, regularizer),
      hinges_(static_cast<int>(program.costs().size())),
      terms_(hinges_ + (regularizer.absolute() > 0 ? program.planes() * program.axes() : 0)),
      caps_(regularizer.capped() ? program.planes() : 0),
      barriers_(2 * terms_ + caps_),
      byTerm_(terms_),
      z_(Eigen::VectorXd::Zero(program.unknowns())) {
  // The start meets every linear constraint, and Newton steps keep it so.
  const std::vector<double> alpha = program.balancedMultipliers();
  double product = 0;
  for (int t = 0; t < hinges_; ++t) {
    margin(t) = {delta, alpha[t]};
    loss(t) = {2 * delta, program.costs()[t] - alpha[t]};
    product += delta * program.costs()[t] / hinges_;
  }
  for (int t = hinges_; t < terms_; ++t) {
    penalized_.push_back(t - hinges_ + (t - hinges_) / program.axes());
    margin(t) = loss(t) = {product / regularizer.absolute(), regularizer.absolute()};
  }
  const double room = regularizer.radius * regularizer.radius / 2;
  for (int k = 0; k < caps_; ++k) cap(k) = {room, product * hinges_ / caps_ / room};
}

Task InteriorPoint::solve(double progressFrom, double progressSpan, Pace& pace) {
  co_await certify(pace);
  // An optimum of zero, as when the classes are separable inside the cap, has no relative gap.
  const double floor = 1e-7 * certificate_.objective;
  const auto relativeGap = [&] { return certificate_.gap() / std::max(certificate_.objective, floor); };
  int iteration = 0;
  for (int idle = 0; relativeGap() > kGoal && idle < kMostIdleIterations && iteration < kMostIterations; ++iteration) {
    co_await pace.beforeStep();
    co_await factorize(pace);
    if (!factor_.succeeded) break;
    const double product = meanProductAfter(0);
    co_await findDirection(0, pace);
    const double promise = meanProductAfter(std::min(1.0, longestStep())) / product;
    co_await findDirection(product * promise * promise * promise, pace);
    const double length = std::min(1.0, 0.99 * longestStep());
    z_ += length * change_;
    for (Barrier& barrier : barriers_) barrier.move(length);

    const double gap = certificate_.gap();
    co_await certify(pace);
    const bool stillCentring = product * barriers_.size() > kGoal * certificate_.objective;
    idle = certificate_.gap() < 0.9 * gap || stillCentring ? 0 : idle + 3;
    pace.countSteps(1);
    const double closeness = std::log(std::max(relativeGap(), kGoal)) / std::log(kGoal);
    pace.reportFraction(progressFrom + progressSpan * (closeness + iteration / (iteration + 10.0)) / 2);
  }
  const Status failure = iteration < kMostIterations ? Status::Stalled : Status::IterationLimit;
  status_ = relativeGap() <= kAcceptable ? Status::Converged : failure;
}

Task InteriorPoint::certify(Pace& pace) {
  // A weight belongs at exactly zero if both its multipliers are clear of zero. Near the optimum, the others have one
  // that is far smaller than its slack, in proportion to how each began.
  Eigen::VectorXd candidate = z_;
  for (int t = hinges_; t < terms_; ++t) {
    const double weight = z_[penalized_[t - hinges_]];
    const double smaller = std::min(margin(t).multiplier, loss(t).multiplier) / regularizer_.absolute();
    if (smaller * smaller * certificate_.objective > regularizer_.absolute() * std::abs(weight) * smaller) {
      candidate[penalized_[t - hinges_]] = 0;
    }
  }
  co_await certificate_.offerPlanes(std::move(candidate), pace);
  for (int t = 0; t < hinges_; ++t) byTerm_[t] = std::min(margin(t).multiplier, program_.costs()[t]);
  co_await certificate_.offerMultipliers(std::span(byTerm_).first(hinges_), pace);
}

Task InteriorPoint::factorize(Pace& pace) {
  for (int t = 0; t < terms_; ++t) byTerm_[t] = curvature(t);
  Eigen::MatrixXd& normal = factor_.matrix;
  // Rounding can spoil a matrix that is nearly singular. A ridge on its diagonal changes the steps, not the optimum.
  for (factor_.succeeded = false; ridge_ < 1e-6; ridge_ *= 100) {
    normal.setZero(z_.size(), z_.size());
    co_await program_.addCurvature(byTerm_, normal, pace);
    for (int t = hinges_; t < terms_; ++t) normal.diagonal()[penalized_[t - hinges_]] += byTerm_[t];
    for (int k = 0; k < program_.planes(); ++k) {
      const int first = program_.firstOf(k);
      for (int j = first; j < program_.interceptOf(k); ++j) {
        normal(j, j) += k < caps_ ? cap(k).multiplier : regularizer_.squared();
        if (k >= caps_) continue;
        simd::addScaled(&normal(first, j), z_[j] * cap(k).multiplier / cap(k).slack, &z_[first], j - first + 1);
      }
    }
    // Only differences of several intercepts matter, so the first is held still.
    if (program_.planes() > 1) normal.diagonal()[program_.interceptOf(0)] *= 2;
    normal.diagonal() *= 1 + ridge_;
    co_await factor_.decompose(pace);
    if (factor_.succeeded) co_return;
  }
}

Task InteriorPoint::findDirection(double target, Pace& pace) {
  // What a term's α would gain if z stayed where it is.
  const auto drift = [&](int t) {
    const auto share = [&](const Barrier& barrier) { return barrier.shortfall(target) / barrier.multiplier; };
    return curvature(t) * (share(margin(t)) - share(loss(t)));
  };
  // How far a cap's slack is from ½(radius² − ‖w‖²), which a step only linearises.
  const auto capError = [&](int k) {
    return (regularizer_.radius * regularizer_.radius - weightsIn(z_, k).squaredNorm()) / 2 - cap(k).slack;
  };

  for (int t = 0; t < terms_; ++t) byTerm_[t] = margin(t).multiplier + drift(t);
  Eigen::VectorXd pull = Eigen::VectorXd::Zero(z_.size());
  co_await program_.addPull(byTerm_, pull, pace);
  for (int t = hinges_; t < terms_; ++t) pull[penalized_[t - hinges_]] += byTerm_[t] - regularizer_.absolute();
  for (int k = 0; k < program_.planes(); ++k) {
    double resistance = regularizer_.squared();
    if (k < caps_)
      resistance = cap(k).multiplier + (cap(k).shortfall(target) - cap(k).multiplier * capError(k)) / cap(k).slack;
    weightsIn(pull, k) -= resistance * weightsIn(z_, k);
  }
  change_ = factor_.solve(std::move(pull));

  co_await program_.multiply(change_, byTerm_, pace);
  for (int t = hinges_; t < terms_; ++t) byTerm_[t] = change_[penalized_[t - hinges_]];
  for (int t = 0; t < terms_; ++t) {
    const double gain = drift(t) - curvature(t) * byTerm_[t];
    // The slack whose multiplier is the larger is found first, since that division is the safer.
    const bool byMargin = margin(t).multiplier > loss(t).multiplier;
    const double marginChange = (margin(t).shortfall(target) - margin(t).slack * gain) / margin(t).multiplier;
    const double lossChange = (loss(t).shortfall(target) + loss(t).slack * gain) / loss(t).multiplier;
    margin(t).slackChange = byMargin ? marginChange : byTerm_[t] + lossChange;
    loss(t).slackChange = byMargin ? marginChange - byTerm_[t] : lossChange;
    margin(t).multiplierChange = gain;
    loss(t).multiplierChange = -gain;
  }
  for (int k = 0; k < caps_; ++k) {
    const double slackChange = capError(k) - weightsIn(z_, k).dot(weightsIn(change_, k));
    cap(k).multiplierChange = (cap(k).shortfall(target) - cap(k).multiplier * slackChange) / cap(k).slack;
    cap(k).slackChange = slackChange;
  }
}

double InteriorPoint::longestStep() const {
  double length = kInfinity;
  for (const Barrier& barrier : barriers_) length = std::min(length, barrier.room());
  return length;
}

double InteriorPoint::meanProductAfter(double length) const {
  double sum = 0;
  for (const Barrier& barrier : barriers_) sum += barrier.productAfter(length);
  return sum / barriers_.size();
}

}  // namespace hingelab
