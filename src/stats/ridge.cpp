#include "stats/ridge.h"

#include <Eigen/Eigenvalues>
#include <limits>

#include "stats/centred_features.h"

namespace connote {

RidgeFit fit_ridge(const FeatureRows& features, std::span<const double> targets,
                   std::span<const double> penalties) {
  const CentredFeatures centred(features);
  const Eigen::VectorXd observed = Eigen::VectorXd::Map(targets.data(), std::ssize(targets));
  const Eigen::VectorXd deviations = observed.array() - observed.mean();
  // Along the principal axes every penalty is a division, so one decomposition serves them all.
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> axes(centred.values.transpose() * centred.values);
  const Eigen::MatrixXd rotated = centred.values * axes.eigenvectors();
  const Eigen::MatrixXd squared = rotated.array().square();
  const Eigen::VectorXd moments = rotated.transpose() * deviations;
  RidgeFit best;
  double least_error = std::numeric_limits<double>::infinity();
  for (const double penalty : penalties) {
    const Eigen::VectorXd inverses = (axes.eigenvalues().array().max(0) + penalty).inverse();
    const Eigen::VectorXd weights = moments.cwiseProduct(inverses);
    const Eigen::ArrayXd leverages = (squared * inverses).array() + 1.0 / static_cast<double>(targets.size());
    const Eigen::VectorXd errors = (deviations - rotated * weights).array() / (1 - leverages);
    if (errors.squaredNorm() >= least_error) continue;
    least_error = errors.squaredNorm();
    const Eigen::VectorXd left_out = observed - errors;
    best = {centred.uncentred(axes.eigenvectors() * weights, observed.mean()),
            penalty,
            {left_out.begin(), left_out.end()}};
  }
  return best;
}

}  // namespace connote
