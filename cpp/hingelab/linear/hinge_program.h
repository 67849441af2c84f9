#pragma once

#include <Eigen/Core>
#include <vector>

#include "hingelab/linear/samples.h"

namespace hingelab {

/// A sum of terms costₜ × max(0, Δ − aₜ·z), where z holds some planes, each as its weights and then its intercept.
/// A term's aₜ·z is the score of one plane on a sample, less that of another. A is the matrix of all the aₜ.
class HingeProgram {
 public:
  /// Weston–Watkins ties all the classes together.
  static HingeProgram allClasses(const Samples& samples);

  /// Each class of one-vs-rest is a program of its own.
  static HingeProgram oneAgainstRest(const Samples& samples, int label);

  [[nodiscard]] int planes() const { return planes_; }
  [[nodiscard]] int axes() const { return samples_.frame.axes(); }
  [[nodiscard]] int unknowns() const { return planes_ * (axes() + 1); }
  [[nodiscard]] int firstOf(int plane) const { return plane * (axes() + 1); }
  [[nodiscard]] int interceptOf(int plane) const { return firstOf(plane) + axes(); }

  [[nodiscard]] const std::vector<double>& costs() const { return costs_; }

  /// Multipliers strictly between 0 and the costs, whose pulls on each intercept cancel.
  [[nodiscard]] std::vector<double> balancedMultipliers() const;

  /// margins = Az
  Task multiply(const Eigen::VectorXd& z, std::span<double> margins, Pace& pace) const;

  /// pull += Aᵀ multipliers
  Task addPull(std::span<const double> multipliers, Eigen::VectorXd& pull, Pace& pace) const;

  /// The upper triangle of `normal` += Aᵀ diag(curvatures) A
  Task addCurvature(std::span<const double> curvatures, Eigen::MatrixXd& normal, Pace& pace) const;

 private:
  static constexpr int kNone = -1;

  /// Consecutive terms that compare the same two planes.
  struct Group {
    int plus;
    int minus;
    int first;
    int last;
  };

  HingeProgram(const Samples& samples, int planes) : samples_(samples), planes_(planes) {}

  void addGroup(int plus, int minus, std::span<const int> members);

  const Samples& samples_;
  int planes_;
  std::vector<Group> groups_;
  std::vector<int> sampleOf_;
  std::vector<double> costs_;
};

}  // namespace hingelab
