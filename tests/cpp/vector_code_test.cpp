// The vector code against plain loops in double precision.

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "hingelab/core/simd.h"
#include "hingelab/kernel/kernel_rows.h"
#include "support.h"

namespace hingelab {
namespace {

template <class Real>
constexpr double kRounding = std::numeric_limits<Real>::epsilon();

TEST_CASE_TEMPLATE("exp2 is right to a few roundings", Real, float, double) {
  double worst = 0;
  for (int step = 0; step < 60'000; ++step) {
    const auto power = static_cast<Real>(-step / 1000.0);
    const double found = simd::exp2(simd::Vector<Real>(power)).get(0);
    worst = std::max(worst, std::abs(found / std::exp2(static_cast<double>(power)) - 1));
  }
  CHECK(worst < 3 * kRounding<Real>);
  CHECK(simd::exp2(simd::Vector<Real>(Real{0})).get(0) == 1);
  CHECK(simd::exp2(simd::Vector<Real>(Real{-1e30})).get(0) < 1e-19);
}

TEST_CASE_TEMPLATE("sums of products hold at every length", Real, float, double) {
  Random random(1);
  for (int size = 0; size < 20; ++size) {
    const std::vector<double> left = uniforms(random, size);
    const std::vector<double> drawn = uniforms(random, size);
    const std::vector<Real> right(drawn.begin(), drawn.end());
    std::vector<int> order = numbersBelow(size);
    random.shuffle(order);
    std::vector<double> added = left;
    simd::addScaled(added.data(), 3, right.data(), size);

    double straight = 0;
    double gathered = 0;
    for (int i = 0; i < size; ++i) {
      straight += left[i] * right[i];
      gathered += left[i] * right[order[i]];
      CHECK(added[i] == doctest::Approx(left[i] + 3.0 * right[i]).epsilon(1e-14));
    }
    CHECK(simd::dot(left.data(), right.data(), size) == doctest::Approx(straight).epsilon(1e-14));
    CHECK(simd::gatherDot(left.data(), order.data(), size, right.data()) == doctest::Approx(gathered).epsilon(1e-14));
  }
}

TEST_CASE_TEMPLATE("Largest finds the largest, wherever it is and whatever its sign", Real, float, double) {
  Random random(2);
  for (const double shift : {-5.0, 0.0, 5.0}) {
    for (const int place : {0, 1, 6, 1023, 2047}) {
      std::vector<Real> values(2048);
      for (Real& value : values) value = static_cast<Real>(shift + uniform(random));
      values[place] = static_cast<Real>(shift + 1.01);
      simd::Largest<Real> largest;
      for (int k = 0; k < values.size(); k += simd::kLanes<Real>) largest.take(simd::load(&values[k]));
      CHECK(largest.position() == place);
    }
  }
}

/// The largest difference between the rows of a batch and the kernel's plain formula.
template <class Real>
double worstKernelError(const Matrix& matrix, const Kernel& kernel) {
  const std::vector<int> all = numbersBelow(matrix.rows);
  const Frame frame(matrix, all, kernel);
  Points<Real> points;
  complete([&](Pace& pace) { return points.appendAll(frame, matrix, all, pace); });
  KernelRows<Real> rows(frame, points.all());
  complete([&](Pace& pace) { return rows.arrange(points.largestHalfNorm(), pace); });

  const std::vector<Point<Real>> pivots = {points[0], points[1], points[2]};
  simd::Array<Real> storage(4 * rows.width());
  const std::vector<Real*> batch = {storage.data(), &storage[rows.width()], &storage[2 * rows.width()]};
  complete([&](Pace& pace) { return rows.computeBatch(pivots, batch, pace); });
  Real* alone = &storage[3 * rows.width()];
  double worst = 0;
  for (int p = 0; p < pivots.size(); ++p) {
    rows.compute(pivots[p], alone);
    CHECK(std::equal(alone, alone + matrix.rows, batch[p]));
    if (kernel.type == KernelType::Rbf) CHECK(alone[p] == 1);
    for (const int i : all) worst = std::max(worst, std::abs(alone[i] - kernel(matrix.row(p), matrix.row(i))));
  }
  return worst;
}

TEST_CASE_TEMPLATE("kernel rows match the plain formula in every arrangement", Real, float, double) {
  Random random(3);
  const std::vector<Matrix> arrangements = {randomMatrix(random, 37, 5), randomMatrix(random, 70, 40, 0.3),
                                            randomMatrix(random, 70, 900, 0.01), randomMatrix(random, 1500, 100)};
  for (const Matrix& matrix : arrangements) {
    for (const KernelType type : {KernelType::Rbf, KernelType::Polynomial, KernelType::Sigmoid}) {
      const Kernel kernel{.type = type, .gamma = 1.0 / matrix.columns, .degree = 3, .coef0 = 0.5};
      CHECK(worstKernelError<Real>(matrix, kernel) < 20 * kRounding<Real>);
    }
  }
}

TEST_CASE("an RBF kernel keeps its digits far from the origin, and between distant clusters") {
  Random random(4);
  Matrix matrix = randomMatrix(random, 40, 2);
  for (double& value : matrix.values) value += 1.7e9;
  CHECK(worstKernelError<float>(matrix, {}) < 1e-5);
  for (int i = 0; i < 20; ++i) matrix.values[i] = uniform(random);
  CHECK(worstKernelError<double>(matrix, {}) < 1e-6);
}

}  // namespace
}  // namespace hingelab
