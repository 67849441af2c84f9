// The vector code against plain loops in double precision.

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>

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

TEST_CASE_TEMPLATE("largest finds the largest, wherever it is and whatever its sign", Real, float, double) {
  Random random(2);
  for (const double shift : {-5.0, 0.0, 5.0}) {
    for (const int place : {0, 1, 6, 1023, 2047}) {
      std::vector<Real> values(2048);
      for (Real& value : values) value = static_cast<Real>(shift + uniform(random));
      values[place] = static_cast<Real>(shift + 1.01);
      std::vector<Real> scores(values.size());
      CHECK(simd::largest(scores.data(), scores.size(), [&](auto at) { return simd::load(at(values.data())); }) ==
            place);
    }
  }
}

TEST_CASE_TEMPLATE("forEachMarked visits what a plain loop would, and nothing past the end", Real, float, double) {
  Random random(3);
  for (const int size : {0, 1, 5, 63, 64, 65, 130}) {
    std::vector<Real> values(size + 4, 1);
    std::vector<int> expected;
    for (int i = 0; i < size; ++i) {
      values[i] = static_cast<Real>(uniform(random));
      if (values[i] > 0) expected.push_back(i);
    }
    std::vector<int> visited;
    simd::forEachMarked(
        size, [&](int i) { return simd::load(&values[i]) > Real{0}; }, [&](int i) { visited.push_back(i); });
    CHECK(visited == expected);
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
  complete([&](Pace& pace) { return rows.computeBatch(pivots, 0, rows.width(), batch, pace); });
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

TEST_CASE("dotPairs multiplies and adds signed halves") {
  const auto pair = [](int low, int high) { return simd::Vector<std::int32_t>(high * 65536 + (low & 0xFFFF)); };
  CHECK(simd::dotPairs(pair(3, -4), pair(-5, 6)).get(0) == -39);
  CHECK(simd::dotPairs(pair(-32767, 1), pair(-32767, -1)).get(3) == 32767 * 32767 - 1);
}

/// Whole multiples of 1/255, of either sign.
Matrix pixels(Random& random, int rows, int columns, double density) {
  Matrix matrix = randomMatrix(random, rows, columns, density);
  for (double& value : matrix.values) value = std::round(255 * value) / 255;
  return matrix;
}

struct Packed {
  Frame frame;
  Points<float> plain;
  Points<float> points;
  std::optional<Lattice> lattice;

  Packed(const Matrix& matrix, const Kernel& kernel) : frame(matrix, numbersBelow(matrix.rows), kernel) {
    for (int i = 0; i < matrix.rows; ++i) plain.append(frame, matrix.row(i));
    complete([&](Pace& pace) { return Lattice::find(plain, frame.axes(), lattice, points, pace); });
  }
};

TEST_CASE("packed points give the kernel of the plain formula, alone or two at once") {
  Random random(5);
  for (const Matrix& matrix : {pixels(random, 70, 41, 1), pixels(random, 70, 300, 0.2)}) {
    const Kernel kernel{.gamma = 1.0 / matrix.columns};
    const Packed packed(matrix, kernel);
    REQUIRE(packed.lattice);
    KernelRows<float> rows(packed.frame, packed.points.all(), packed.lattice ? &*packed.lattice : nullptr);
    complete([&](Pace& pace) { return rows.arrange(packed.points.largestHalfNorm(), pace); });
    simd::Array<float> storage(3 * rows.width());
    const std::vector<Point<float>> pivots = {packed.points[0], packed.points[1]};
    const std::vector<float*> batch = {storage.data(), &storage[rows.width()]};
    complete([&](Pace& pace) { return rows.computeBatch(pivots, 0, rows.width(), batch, pace); });
    float* alone = &storage[2 * rows.width()];
    for (int p = 0; p < 2; ++p) {
      rows.compute(pivots[p], alone);
      CHECK(std::equal(alone, alone + matrix.rows, batch[p]));
      CHECK(alone[p] == 1);
      for (int i = 0; i < matrix.rows; ++i)
        CHECK(std::abs(alone[i] - kernel(matrix.row(p), matrix.row(i))) < 4 * kRounding<float>);
    }
  }
}

TEST_CASE("points are not packed if one value is off the lattice, or too many steps from the origin") {
  Random random(6);
  for (const double stray : {100.001 / 255, 40'000.0 / 255}) {
    Matrix matrix = pixels(random, 70, 40, 1);
    matrix.values.back() = stray;
    CHECK_FALSE(Packed(matrix, {.gamma = 1e-3}).lattice);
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
