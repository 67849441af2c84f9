#include "hingelab/dual/newton.h"

#include <algorithm>
#include <cmath>

#include "hingelab/core/cholesky.h"
#include "hingelab/core/simd.h"

namespace hingelab {

Task NewtonStep::take(double precision, Pace& pace) {
  const int count = static_cast<int>(beta.size());
  const double scale = kernel.diagonal().cwiseAbs().maxCoeff();
  work = leastWork(count);

  // A constant changes nothing where Σd = 0, and removes the null directions elsewhere. The ridge covers rounding.
  Cholesky factor(kernel.array() + scale / count);
  factor.matrix.diagonal().array() += 8 * precision * std::sqrt(count) * scale;
  co_await factor.decompose(pace);
  if (!factor.succeeded) co_return;

  Eigen::VectorXd moving = Eigen::VectorXd::Ones(count);
  Eigen::VectorXd bend(count);
  for (int left = count; left >= 2; --left) {
    gain.array() -= gain.dot(moving) / left;
    const Eigen::VectorXd towardsGain = factor.solve(gain.cwiseProduct(moving));
    const Eigen::VectorXd towardsSum = factor.solve(moving);
    Eigen::VectorXd direction = (towardsGain - towardsGain.sum() / towardsSum.sum() * towardsSum).cwiseProduct(moving);
    direction -= direction.sum() / left * moving;

    for (int a = 0; a < count; ++a) bend[a] = simd::dot(direction.data(), &kernel(0, a), count);
    const double slope = gain.dot(direction);
    if (!(slope > 0 && std::isfinite(slope))) co_return;
    double length = slope / std::max(direction.dot(bend), 0.0);
    int blocked = -1;
    for (int a = 0; a < count; ++a) {
      if (direction[a] == 0) continue;
      const double room = ((direction[a] > 0 ? ceiling[a] : floor[a]) - beta[a]) / direction[a];
      if (room > length) continue;
      length = room;
      blocked = a;
    }
    if (!std::isfinite(length)) co_return;
    beta = (beta + length * direction).cwiseMax(floor).cwiseMin(ceiling);
    gain -= length * bend;
    if (blocked < 0) co_return;

    beta[blocked] = direction[blocked] > 0 ? ceiling[blocked] : floor[blocked];
    moving[blocked] = 0;
    factor.remove(blocked);
    work += 12.0 * count * count;
    co_await pace.spend(12.0 * count * count);
  }
}

}  // namespace hingelab
