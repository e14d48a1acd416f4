#include "glmm/fit/estimable.h"

#include <map>
#include <numeric>

#include "connote/error.h"

namespace connote {

using Eigen::Index;
using Eigen::VectorXd;

namespace {

// Unit columns depend on each other if some unit combination of them has a squared length below this.
constexpr double kRidge = 1e-11;
constexpr double kNegligible = 1e-5;
// Here a row whose log mean still falls by kFalling a step has a standard error above 15.
constexpr double kSettled = 1e-3;
constexpr double kFalling = -0.5;

using Direction = Eigen::SparseVector<double>;
// Combinations of columns that are zero, each under the last column that it involves.
using Dependencies = std::map<Index, Direction>;

void add_dependency(Dependencies& found, Direction direction) {
  while (direction.nonZeros() > 0) {
    direction /= direction.coeffs().abs().maxCoeff();
    direction.prune(1.0, kNegligible);
    const Index last = direction.innerIndexPtr()[direction.nonZeros() - 1];
    const auto [earlier, added] = found.try_emplace(last, direction);
    if (added) return;
    direction -= direction.coeff(last) / earlier->second.coeff(last) * earlier->second;
    direction.prune(1.0, kNegligible);
  }
}

// A pivot that doubles with the ridge is all ridge. Elimination goes in the order that keeps the factor
// sparse, so the combinations are then reduced until each blames its latest column, as R does.
Dependencies find_dependencies(const Sparse& design) {
  const VectorXd scale =
      (design.cwiseAbs2().transpose() * VectorXd::Ones(design.rows())).unaryExpr([](double square) {
        return square > 0 ? 1 / std::sqrt(square) : 1;
      });
  NewtonSystem system(design, 0);
  const Means weights{.values = VectorXd::Ones(design.rows())};
  system.factorize(weights, scale, VectorXd::Constant(design.cols(), 2 * kRidge));
  const VectorXd doubled = system.cholesky().pivots();
  system.factorize(weights, scale, VectorXd::Constant(design.cols(), kRidge));
  Dependencies found;
  for (Index pivot = 0; pivot < design.cols(); ++pivot) {
    if (doubled[pivot] < 1.5 * system.cholesky().pivots()[pivot]) continue;
    add_dependency(found, system.cholesky().pivot_direction(pivot).sparseView());
  }
  for (auto& [column, direction] : found) direction = Direction(direction.cwiseProduct(scale));
  return found;
}

std::vector<Index> all_positions(Index size) {
  std::vector<Index> positions(size);
  std::iota(positions.begin(), positions.end(), 0);
  return positions;
}

template <typename Drop>
std::vector<Index> without(const std::vector<Index>& positions, const Drop& drop) {
  std::vector<Index> kept;
  for (Index at = 0; at < std::ssize(positions); ++at) {
    if (!drop(at)) kept.push_back(positions[at]);
  }
  return kept;
}

Mode fit_fixed_effects(const Sparse& design, const PoissonLikelihood& likelihood, const VectorXd& offsets) {
  NewtonSystem system(design, likelihood.strata());
  const VectorXd ones = VectorXd::Ones(design.cols());
  const Means guess{.values = likelihood.counts().array() + 0.5};
  const VectorXd gap = guess.values.cwiseQuotient(likelihood.means(offsets).values).array().log();
  system.factorize(guess, ones, VectorXd::Zero(design.cols()));
  const VectorXd start = system.cholesky().solve(design.transpose() * guess.times_curvature(gap));
  Mode mode =
      find_mode(likelihood, system, {.offsets = offsets, .scale = ones, .tolerance = kSettled}, start);
  if (!std::isfinite(mode.loss)) {
    throw InputError(
        "the fixed effects cannot be fitted, as their means overflow. Look for extreme values in the numeric "
        "columns, and take the logarithm of any that spans many orders of magnitude");
  }
  return mode;
}

}  // namespace

Sparse selection(const std::vector<Index>& positions, Index size) {
  std::vector<Eigen::Triplet<double>> ones;
  ones.reserve(positions.size());
  for (const Index position : positions) ones.emplace_back(ones.size(), position, 1);
  Sparse matrix(std::ssize(positions), size);
  matrix.setFromTriplets(ones.begin(), ones.end());
  return matrix;
}

EstimablePart find_estimable_part(const Sparse& fixed, const PoissonLikelihood& likelihood,
                                  const VectorXd& offsets) {
  EstimablePart part{.rows = all_positions(fixed.rows())};
  const Dependencies aliased = find_dependencies(fixed);
  part.unaliased_columns =
      without(all_positions(fixed.cols()), [&](Index at) { return aliased.contains(at); });
  part.columns = part.unaliased_columns;
  const Sparse unaliased = selection(part.unaliased_columns, fixed.cols()).transpose();
  Sparse rows = fixed;
  while (true) {
    const VectorXd counts = likelihood.counts()(part.rows);
    const Mode mode =
        fit_fixed_effects(rows * selection(part.columns, fixed.cols()).transpose(),
                          {counts, {static_cast<int>(likelihood.strata())}}, offsets(part.rows));
    part.start = mode.coefficients;
    part.rows =
        without(part.rows, [&](Index at) { return counts[at] == 0 && mode.further_move[at] < kFalling; });
    if (std::ssize(part.rows) == counts.size()) return part;

    rows = selection(part.rows, fixed.rows()) * fixed;
    const Dependencies free = find_dependencies(rows * unaliased);
    part.columns = without(part.unaliased_columns, [&](Index at) { return free.contains(at); });
    part.free_directions.clear();
    for (const auto& [column, direction] : free) part.free_directions.emplace_back(unaliased * direction);
  }
}

}  // namespace connote
