#include "glmm/fit/laplace.h"

namespace connote {

using Eigen::Index;
using Eigen::VectorXd;

namespace {

// The log-determinant moves in proportion to the distance from the mode, so that must be tiny.
constexpr double kModeTolerance = 1e-15;

Sparse side_by_side(const Sparse& left, const Sparse& right) {
  Sparse both(left.rows(), left.cols() + right.cols());
  if (left.cols() > 0) both.leftCols(left.cols()) = left;
  if (right.cols() > 0) both.rightCols(right.cols()) = right;
  return both;
}

}  // namespace

LaplaceLoss::LaplaceLoss(const PoissonLikelihood& likelihood, const MixedDesign& design,
                         std::function<void()> on_step)
    : likelihood_(likelihood),
      design_(design),
      on_step_(std::move(on_step)),
      random_(design.random, likelihood.strata()),
      joint_(side_by_side(design.fixed, design.random), likelihood.strata()) {}

VectorXd LaplaceLoss::deviation_of_each_level(const VectorXd& parameters) const {
  VectorXd scale(design_.random.cols());
  for (Index term = 0, first = 0; term < term_count(); first += design_.term_sizes[term++]) {
    scale.segment(first, design_.term_sizes[term]).setConstant(parameters[fixed_count() + term]);
  }
  return scale;
}

// The derivative of half the log-determinant by the linear predictor.
VectorXd LaplaceLoss::log_determinant_slope(const Means& means, const VectorXd& scale,
                                            const VectorXd& leverages) const {
  VectorXd slope = means.times_curvature(leverages) / 2;
  if (!means.crossed()) return slope;
  const auto smoothed = [&](const VectorXd& vector) -> VectorXd {
    const VectorXd solved = random_.cholesky().solve(scale.cwiseProduct(design_.random.transpose() * vector));
    return design_.random * scale.cwiseProduct(solved);
  };
  return slope + means.of_rows.cwiseProduct(smoothed(means.of_strata)) +
         means.of_strata.cwiseProduct(smoothed(means.of_rows));
}

// With the random effects written as S u for standard normal u, and A = S Z' W Z S + I, the loss is
//   loss(X beta + Z S u) + u'u / 2 + log det(A) / 2   at the mode in u.
// The first two terms are stationary in u. The last is not, and one solve with A follows the mode's movement.
LaplacePoint LaplaceLoss::evaluate(const VectorXd& parameters, const VectorXd& random_effects) {
  if (on_step_) on_step_();
  const Sparse& z = design_.random;
  const VectorXd scale = deviation_of_each_level(parameters);
  const ModeSearch search{design_.offsets + design_.fixed * parameters.head(fixed_count()), scale, 1,
                          kModeTolerance};
  Mode mode = find_mode(likelihood_, random_, search, random_effects.cwiseQuotient(scale));
  LaplacePoint point{.parameters = parameters, .loss = mode.loss + random_.cholesky().log_determinant() / 2};
  if (!std::isfinite(point.loss)) return {.loss = INFINITY};

  const NewtonSystem::Leverages leverages = random_.leverages();
  const VectorXd slope = log_determinant_slope(mode.means, scale, leverages.of_rows);
  const VectorXd adjoint = random_.cholesky().solve(scale.cwiseProduct(z.transpose() * slope));
  const VectorXd residual = mode.means.values - likelihood_.counts();
  const VectorXd pull = residual + slope - mode.means.times_curvature(z * scale.cwiseProduct(adjoint));
  const VectorXd by_level = (z.transpose() * pull).cwiseProduct(mode.coefficients) +
                            leverages.of_columns.cwiseQuotient(scale) -
                            (z.transpose() * residual).cwiseProduct(adjoint);

  point.gradient.resize(parameters.size());
  point.gradient.head(fixed_count()) = design_.fixed.transpose() * pull;
  point.deviation_curvature.resize(term_count());
  for (Index term = 0, first = 0; term < term_count(); first += design_.term_sizes[term++]) {
    const double deviation = parameters[fixed_count() + term];
    const double gradient = by_level.segment(first, design_.term_sizes[term]).sum();
    const double information =
        2 * (leverages.of_columns.segment(first, design_.term_sizes[term]) / deviation).squaredNorm();
    point.gradient[fixed_count() + term] = deviation <= kLeastDeviation ? std::min(gradient, 0.0) : gradient;
    point.deviation_curvature[term] = information + std::max(gradient / deviation, 0.0);
  }
  point.random_effects = scale.cwiseProduct(mode.coefficients);
  point.random_degrees_of_freedom = leverages.of_columns.sum();
  point.means = std::move(mode.means);
  return point;
}

void LaplaceLoss::factorize_at(const LaplacePoint& point) {
  VectorXd scale = VectorXd::Ones(joint_.design().cols());
  VectorXd penalty = scale;
  scale.tail(design_.random.cols()) = deviation_of_each_level(point.parameters);
  penalty.head(fixed_count()).setZero();
  joint_.factorize(point.means, scale, penalty);
}

VectorXd LaplaceLoss::times_covariance(const VectorXd& vector) const {
  VectorXd padded = VectorXd::Zero(joint_.design().cols());
  padded.head(fixed_count()) = vector;
  return joint_.cholesky().solve(padded).head(fixed_count());
}

}  // namespace connote
