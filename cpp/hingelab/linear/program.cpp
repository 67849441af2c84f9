#include "hingelab/linear/program.h"

#include <algorithm>
#include <cmath>

namespace hingelab {

Program::Program(const Samples& samples, Scheme scheme, int number)
    : samples_(samples),
      planes_(scheme == Scheme::OneVsRest ? 1 : samples.classes),
      classes_(std::max(planes_, 2)),
      width_(scheme == Scheme::AllRivals ? classes_ : 2),
      labels_(samples.labels),
      members_(classes_),
      reaches_(axes() + 1) {
  for (int i = 0; i < samples.size(); ++i) {
    if (scheme == Scheme::OneVsRest) labels_[i] = labels_[i] == number ? 0 : 1;
    members_[labels_[i]].push_back(i);
    costs_.insert(costs_.end(), (classes_ - 1) / (width_ - 1), samples.costs[i]);
    const auto [values, onAxes, size, halfNorm] = samples.points[i];
    for (int n = 0; n < size; ++n) reaches_[onAxes[n]] = std::max(reaches_[onAxes[n]], std::abs(values[n]));
  }
  reaches_.back() = 1;
}

int Program::pieceOf(int i, int k, int rival) const {
  const int own = labels_[i];
  const auto rank = [own](int other) { return other < own ? other : other - 1; };
  if (width_ == classes_) return i * width_ + (k == own ? 0 : 1 + rank(k));
  return 2 * (i * (classes_ - 1) + rank(rival)) + (k == own ? 0 : 1);
}

std::vector<double> Program::balancedMultipliers() const {
  // The pulls cancel if each class pulls against each rival with the same total.
  std::vector<double> totals(classes_);
  for (int i = 0; i < samples_.size(); ++i) totals[labels_[i]] += samples_.costs[i];
  const double least = std::ranges::min(totals);
  const int termsOfSample = (classes_ - 1) / (width_ - 1);
  std::vector<double> multipliers = costs_;
  for (int t = 0; t < costs_.size(); ++t) multipliers[t] *= least / totals[labels_[t / termsOfSample]] / width_;
  return multipliers;
}

Task Program::findShortfalls(std::span<const double> z, double delta, std::span<double> shortfalls, Pace& pace) const {
  std::vector<double> scores(classes_);
  for (int i = 0; i < samples_.size(); ++i) {
    const Point<double> point = samples_.points[i];
    for (int k = 0; k < planes_; ++k) scores[k] = point.dot(&z[firstOf(k)]) + z[interceptOf(k)];
    const int own = labels_[i];
    for (int k = 0; k < classes_; ++k) {
      if (k == own) continue;
      shortfalls[pieceOf(i, own, k)] = 0;
      shortfalls[pieceOf(i, k, k)] = scores[k] - scores[own] + delta;
    }
    co_await pace.spend(planes_ * cost::inOrder(point.size));
  }
}

Task Program::addPull(std::span<const double> multipliers, std::span<double> pull, Pace& pace) const {
  for (int i = 0; i < samples_.size(); ++i) {
    const Point<double> point = samples_.points[i];
    const auto add = [&](int k, double amount) {
      if (k == planes_) return;
      point.addTo(&pull[firstOf(k)], amount);
      pull[interceptOf(k)] += amount;
    };
    double total = 0;
    for (int k = 0; k < classes_; ++k) {
      if (k == labels_[i]) continue;
      const double multiplier = multipliers[pieceOf(i, k, k)];
      add(k, -multiplier);
      total += multiplier;
    }
    add(labels_[i], total);
    co_await pace.spend(planes_ * cost::scattered(point.size));
  }
}

Task Program::addPullSizes(std::span<const double> multipliers, std::span<double> sizes, Pace& pace) const {
  for (int i = 0; i < samples_.size(); ++i) {
    double total = 0;
    for (int k = 0; k < classes_; ++k) total += k == labels_[i] ? 0 : multipliers[pieceOf(i, k, k)];
    const Point<double> point = samples_.points[i];
    for (int n = 0; n < point.size; ++n) sizes[point.axes[n]] += total * std::abs(point.values[n]);
    sizes.back() += total;
    co_await pace.spend(cost::scattered(point.size + classes_));
  }
}

Task Program::addCurvature(std::span<const double> couplings, double* matrix, Pace& pace) const {
  const int size = axes() + 1;
  std::vector<double> outer;
  for (int second = 1; second < classes_; ++second) {
    for (int first = 0; first < second; ++first) {
      outer.assign(size * size, 0);
      double* ofIntercept = &outer[axes() * size];
      // Two classes meet in a term of every sample if a term has all the rivals, and otherwise only in their own.
      for (int n = 0; n < width_; ++n) {
        const int own = width_ == classes_ ? n : (n == 0 ? first : second);
        const int rival = own == first ? second : first;
        for (const int i : members_[own]) {
          const double weight = couplings[pieceOf(i, first, rival)] * couplings[pieceOf(i, second, rival)];
          const Point<double> point = samples_.points[i];
          for (int last = 0; last < point.size; ++last) {
            const Point<double> head{point.values, point.axes, last + 1};
            head.addTo(&outer[point.axes[last] * size], weight * point.values[last]);
          }
          point.addTo(ofIntercept, weight);
          ofIntercept[axes()] += weight;
          co_await pace.spend(cost::inOrder(1.0 * point.size * point.size));
        }
      }
      addBlocks(first, second, outer, matrix);
      co_await pace.spend(cost::scattered(1.0 * size * size));
    }
  }
}

void Program::addBlocks(int first, int second, std::span<double> outer, double* matrix) const {
  const int size = axes() + 1;
  for (int j = 0; j < size; ++j) {
    double* column = &outer[j * size];
    const auto add = [&](int rowPlane, int columnPlane, double sign, int count) {
      simd::addScaled(matrix + (firstOf(columnPlane) + j) * unknowns() + firstOf(rowPlane), sign, column, count);
    };
    add(first, first, 1, j + 1);
    if (second == planes_) continue;
    for (int i = j + 1; i < size; ++i) column[i] = outer[i * size + j];
    add(second, second, 1, j + 1);
    add(first, second, -1, size);
  }
}

}  // namespace hingelab
