#include "hingelab/linear/hinge_program.h"

#include <algorithm>
#include <numeric>

namespace hingelab {

HingeProgram HingeProgram::allClasses(const Samples& samples) {
  HingeProgram program(samples, samples.classes);
  std::vector<std::vector<int>> members(samples.classes);
  for (int i = 0; i < samples.size(); ++i) members[samples.labels[i]].push_back(i);
  for (int own = 0; own < samples.classes; ++own) {
    for (int rival = 0; rival < samples.classes; ++rival) {
      if (rival != own) program.addGroup(own, rival, members[own]);
    }
  }
  return program;
}

HingeProgram HingeProgram::oneAgainstRest(const Samples& samples, int label) {
  HingeProgram program(samples, 1);
  std::vector<int> own;
  std::vector<int> rest;
  for (int i = 0; i < samples.size(); ++i) (samples.labels[i] == label ? own : rest).push_back(i);
  program.addGroup(0, kNone, own);
  program.addGroup(kNone, 0, rest);
  return program;
}

void HingeProgram::addGroup(int plus, int minus, std::span<const int> members) {
  const int first = static_cast<int>(costs_.size());
  groups_.push_back({plus, minus, first, first + static_cast<int>(members.size())});
  for (const int i : members) {
    sampleOf_.push_back(i);
    costs_.push_back(samples_.costs[i]);
  }
}

std::vector<double> HingeProgram::balancedMultipliers() const {
  // Each group has a mirror image, so the pulls cancel if all the groups have the same sum.
  const auto total = [&](const Group& group) {
    return std::accumulate(costs_.begin() + group.first, costs_.begin() + group.last, 0.0);
  };
  double least = kInfinity;
  for (const Group& group : groups_) least = std::min(least, total(group));
  std::vector<double> multipliers = costs_;
  for (const Group& group : groups_) {
    const double share = least / total(group) / 2;
    for (int t = group.first; t < group.last; ++t) multipliers[t] *= share;
  }
  return multipliers;
}

Task HingeProgram::multiply(const Eigen::VectorXd& z, std::span<double> margins, Pace& pace) const {
  std::vector<double> difference(axes() + 1);
  for (const auto& [plus, minus, first, last] : groups_) {
    for (int j = 0; j <= axes(); ++j) {
      difference[j] = (plus == kNone ? 0 : z[firstOf(plus) + j]) - (minus == kNone ? 0 : z[firstOf(minus) + j]);
    }
    for (int t = first; t < last; ++t) {
      const Point<double> point = samples_.points[sampleOf_[t]];
      margins[t] = point.dot(difference.data()) + difference.back();
      co_await pace.spend(6.0 * point.size + 100);
    }
  }
}

Task HingeProgram::addPull(std::span<const double> multipliers, Eigen::VectorXd& pull, Pace& pace) const {
  std::vector<double> sum;
  for (const auto& [plus, minus, first, last] : groups_) {
    sum.assign(axes() + 1, 0);
    for (int t = first; t < last; ++t) {
      const Point<double> point = samples_.points[sampleOf_[t]];
      point.addTo(sum.data(), multipliers[t]);
      sum.back() += multipliers[t];
      co_await pace.spend(8.0 * point.size + 100);
    }
    if (plus != kNone) simd::addScaled(&pull[firstOf(plus)], 1, sum.data(), axes() + 1);
    if (minus != kNone) simd::addScaled(&pull[firstOf(minus)], -1, sum.data(), axes() + 1);
  }
}

Task HingeProgram::addCurvature(std::span<const double> curvatures, Eigen::MatrixXd& normal, Pace& pace) const {
  const int size = axes() + 1;
  Eigen::MatrixXd outer(size, size);
  for (const auto& [plus, minus, first, last] : groups_) {
    outer.setZero();
    for (int t = first; t < last; ++t) {
      const Point<double> point = samples_.points[sampleOf_[t]];
      for (int n = 0; n < point.size; ++n) {
        const Point<double> head{point.values, point.axes, n + 1};
        head.addTo(&outer(0, point.axes[n]), curvatures[t] * point.values[n]);
      }
      point.addTo(&outer(0, axes()), curvatures[t]);
      outer(axes(), axes()) += curvatures[t];
      co_await pace.spend(4.0 * point.size * point.size + 100);
    }
    for (int j = 0; j < size; ++j) {
      for (int i = j + 1; i < size; ++i) outer(i, j) = outer(j, i);
      const auto add = [&](int rowPlane, int columnPlane, double sign) {
        if (rowPlane == kNone) return;
        simd::addScaled(&normal(firstOf(rowPlane), firstOf(columnPlane) + j), sign, &outer(0, j), size);
      };
      add(plus, plus, 1);
      add(minus, minus, 1);
      add(std::min(plus, minus), std::max(plus, minus), -1);
      co_await pace.spend(30.0 * size);
    }
  }
}

}  // namespace hingelab
