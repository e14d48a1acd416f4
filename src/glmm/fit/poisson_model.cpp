#include "glmm/fit/poisson_model.h"

#include <Eigen/Cholesky>
#include <span>

#include "connote/error.h"
#include "glmm/fit/estimable.h"
#include "glmm/fit/laplace.h"

namespace connote {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

namespace {

constexpr double kFirstDeviation = 0.5;
// lme4's threshold for a singular fit.
constexpr double kSingular = 1e-4;
// The observed information costs an evaluation for each parameter.
constexpr Index kMaxParametersForObservedInformation = 40;
constexpr double kDifferenceStep = 1e-3;  // In standard errors.

VectorXd to_vector(const std::vector<double>& values) {
  return VectorXd::Map(values.data(), std::ssize(values));
}

Sparse to_matrix(std::span<const SparseColumns> blocks, Index rows) {
  std::vector<Eigen::Triplet<double>> entries;
  int columns = 0;
  for (const SparseColumns& block : blocks) {
    for (const auto& [row, column, value] : block.entries) entries.emplace_back(row, columns + column, value);
    columns += block.columns;
  }
  Sparse matrix(rows, columns);
  matrix.setFromTriplets(entries.begin(), entries.end());
  return matrix;
}

// Takes their means out of the columns after an intercept that have no zeros, such as a year, which would
// otherwise be nearly the intercept again. Returns the weights that recover the first coefficient.
VectorXd centre(Sparse& fixed) {
  VectorXd first = VectorXd::Zero(fixed.cols());
  if (fixed.cols() == 0) return first;
  first[0] = 1;
  if (!VectorXd(fixed.col(0)).isOnes(0)) return first;
  for (Index column = 1; column < fixed.cols(); ++column) {
    if (fixed.col(column).nonZeros() < fixed.rows()) continue;
    auto values = VectorXd::Map(fixed.valuePtr() + fixed.outerIndexPtr()[column], fixed.rows());
    // Measured from the first value, the mean of a constant column is exact.
    first[column] = -(values[0] + (values.array() - values[0]).mean());
    values.array() += first[column];
  }
  return first;
}

// The fixed effects' covariance from differences of the exact gradient. Unlike the one given the standard
// deviations, it allows for their uncertainty. Unset if it is too costly or not positive definite.
std::optional<MatrixXd> observed_covariance(LaplaceLoss& loss, const LaplacePoint& optimum) {
  const Index fixed = loss.fixed_count();
  const Index size = optimum.parameters.size();
  if (loss.term_count() == 0 || size > kMaxParametersForObservedInformation) return std::nullopt;
  // Along these axes the information is near the identity, which keeps the differences accurate.
  MatrixXd axes = MatrixXd::Zero(size, size);
  for (Index column = 0; column < fixed; ++column) {
    axes.col(column).head(fixed) = loss.times_covariance(VectorXd::Unit(fixed, column));
  }
  axes.topLeftCorner(fixed, fixed) = MatrixXd(axes.topLeftCorner(fixed, fixed).llt().matrixL());
  Index used = fixed;
  for (Index term = 0; term < loss.term_count(); ++term) {
    const double deviation = optimum.parameters[fixed + term];
    if (deviation < kSingular) continue;
    axes(fixed + term, used++) = std::min(deviation, 1 / std::sqrt(optimum.deviation_curvature[term]));
  }
  axes.conservativeResize(size, used);

  MatrixXd information(used, used);
  for (Index axis = 0; axis < used; ++axis) {
    const LaplacePoint moved =
        loss.evaluate(optimum.parameters + kDifferenceStep * axes.col(axis), optimum.random_effects);
    if (!std::isfinite(moved.loss)) return std::nullopt;
    information.col(axis) = axes.transpose() * (moved.gradient - optimum.gradient) / kDifferenceStep;
  }
  const Eigen::LLT<MatrixXd> factor((information + information.transpose()) / 2);
  if (factor.info() != Eigen::Success) return std::nullopt;
  return axes.topRows(fixed) * factor.solve(MatrixXd(axes.topRows(fixed).transpose()));
}

std::vector<Coefficient> coefficients(LaplaceLoss& loss, const LaplacePoint& optimum,
                                      const EstimablePart& part, const VectorXd& first_weights) {
  std::vector<Coefficient> all(first_weights.size());
  if (part.columns.empty()) return all;
  const std::optional<MatrixXd> observed = observed_covariance(loss, optimum);
  VectorXd estimates = optimum.parameters.head(loss.fixed_count());
  VectorXd variances = observed ? observed->diagonal() : loss.variances();
  if (part.columns[0] == 0) {
    const VectorXd weights = first_weights(part.columns);
    estimates[0] = weights.dot(estimates);
    variances[0] = weights.dot(observed ? *observed * weights : loss.times_covariance(weights));
  }
  for (Index at = 0; at < estimates.size(); ++at) {
    all[part.columns[at]] = {CoefficientState::estimated, estimates[at], std::sqrt(variances[at])};
  }
  return all;
}

void mark_separated(std::vector<Coefficient>& all, const EstimablePart& part, const VectorXd& first_weights) {
  for (const Eigen::SparseVector<double>& direction : part.free_directions) {
    for (Eigen::SparseVector<double>::InnerIterator entry(direction); entry; ++entry) {
      if (entry.index() > 0) all[entry.index()] = {CoefficientState::separated};
    }
    const Eigen::SparseVector<double> moves_first = direction.cwiseProduct(first_weights);
    if (std::abs(moves_first.sum()) > 1e-6 * moves_first.norm()) all[0] = {CoefficientState::separated};
  }
}

Dispersion dispersion(const VectorXd& counts, const LaplacePoint& optimum, Index fixed) {
  const VectorXd means = optimum.means.values.cwiseMax(std::numeric_limits<double>::min());
  return {(counts - means).cwiseAbs2().cwiseQuotient(means).sum(),
          static_cast<double>(counts.size() - fixed) - optimum.random_degrees_of_freedom};
}

LaplaceOptimum optimise(LaplaceLoss& loss, const VectorXd& fixed_effects, Index levels) {
  VectorXd parameters = VectorXd::Constant(loss.fixed_count() + loss.term_count(), kFirstDeviation);
  parameters.head(loss.fixed_count()) = fixed_effects;
  LaplacePoint start = loss.evaluate(parameters, VectorXd::Zero(levels));
  if (!std::isfinite(start.loss)) {
    throw InputError("the random effects cannot be fitted. Look for extreme counts or offsets");
  }
  return minimise(loss, std::move(start));
}

}  // namespace

PoissonFit fit_poisson_model(const PoissonModel& model, const std::function<void()>& on_step) {
  const VectorXd counts = to_vector(model.counts);
  const VectorXd offsets = to_vector(model.offsets);
  Sparse fixed = to_matrix({&model.fixed, 1}, counts.size());
  const VectorXd first_weights = centre(fixed);
  const EstimablePart part = find_estimable_part(fixed, {counts, model.crossing}, offsets);

  const Sparse rows = selection(part.rows, counts.size());
  MixedDesign design{.fixed = rows * fixed * selection(part.columns, fixed.cols()).transpose(),
                     .random = rows * to_matrix(model.random, counts.size()),
                     .offsets = offsets(part.rows)};
  for (const SparseColumns& term : model.random) design.term_sizes.push_back(term.columns);
  const PoissonLikelihood likelihood(counts(part.rows), model.crossing);
  LaplaceLoss loss(likelihood, design, on_step);
  const auto [optimum, converged] = optimise(loss, part.start, design.random.cols());

  PoissonFit fit{.fixed = coefficients(loss, optimum, part, first_weights),
                 .log_likelihood = likelihood.log_likelihood(optimum.loss),
                 .parameters = part.unaliased_columns.size() + model.random.size(),
                 .converged = converged};
  mark_separated(fit.fixed, part, first_weights);
  for (const double deviation : optimum.parameters.tail(loss.term_count())) {
    fit.standard_deviations.push_back(deviation < kSingular ? 0 : deviation);
  }
  if (likelihood.strata() == 0) fit.dispersion = dispersion(likelihood.counts(), optimum, loss.fixed_count());
  return fit;
}

}  // namespace connote
