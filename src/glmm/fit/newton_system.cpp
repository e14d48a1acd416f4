#include "glmm/fit/newton_system.h"

#include <algorithm>
#include <utility>

namespace connote {

using Eigen::Index;
using Eigen::VectorXd;

namespace {

constexpr int kMaxSteps = 200;
constexpr int kMaxHalvings = 30;
// Newton's method overshoots badly where a mean is far below its count.
constexpr double kMaxRise = 3;
// So near the mode a full step is safe, and its gain can be smaller than the loss's rounding.
constexpr double kNearMode = 1e-3;

void scale_both_sides(Sparse& matrix, const VectorXd& scale) {
  for (Index column = 0; column < matrix.cols(); ++column) {
    for (Sparse::InnerIterator entry(matrix, column); entry; ++entry) {
      entry.valueRef() *= scale[entry.row()] * scale[column];
    }
  }
}

}  // namespace

// Calls visit(row, other, C[row, column] * C[row, other]) for each entry with other >= column.
template <typename Visit>
void NewtonSystem::for_each_product(Index column, const Visit& visit) const {
  for (Sparse::InnerIterator entry(by_column_, column); entry; ++entry) {
    for (decltype(by_row_)::ReverseInnerIterator other(by_row_, entry.row()); other && other.col() >= column;
         --other) {
      visit(entry.row(), other.col(), entry.value() * other.value());
    }
  }
}

NewtonSystem::NewtonSystem(const Sparse& design, Index strata) : by_column_(design), by_row_(design) {
  find_pattern(strata);
}

// The columns of a crossing's strata come after those of its rows, and each meets all of those.
void NewtonSystem::find_pattern(Index strata) {
  const Index size = by_column_.cols();
  std::vector<Index> of_strata;
  for (Index column = 0; column < size; ++column) {
    const Sparse::InnerIterator first(by_column_, column);
    if (first && first.row() >= by_column_.rows() - strata) of_strata.push_back(column);
  }
  gram_.resize(size, size);
  std::vector<Index> last_met(size, -1);
  for (Index column = 0; column < size; ++column) {
    std::vector<Index> met;
    const auto meet = [&](Index other) {
      if (other >= column && std::exchange(last_met[other], column) != column) met.push_back(other);
    };
    meet(column);
    std::ranges::for_each(of_strata, meet);
    for_each_product(column, [&](Index, Index other, double) { meet(other); });
    std::ranges::sort(met);
    gram_.startVec(column);
    for (const Index other : met) gram_.insertBack(other, column) = 0;
  }
  gram_.finalize();
}

void NewtonSystem::factorize(const Means& means, const VectorXd& scale, const VectorXd& penalty) {
  VectorXd sums = VectorXd::Zero(gram_.cols());
  const VectorXd rows = means.crossed() ? by_column_.transpose() * means.of_rows : sums;
  const VectorXd strata = means.crossed() ? by_column_.transpose() * means.of_strata : sums;
  for (Index column = 0; column < gram_.cols(); ++column) {
    for_each_product(
        column, [&](Index row, Index other, double product) { sums[other] += means.values[row] * product; });
    for (Sparse::InnerIterator entry(gram_, column); entry; ++entry) {
      entry.valueRef() = std::exchange(sums[entry.row()], 0) + rows[column] * strata[entry.row()];
    }
  }
  scale_ = scale;
  Sparse matrix = gram_;
  scale_both_sides(matrix, scale);
  for (Index column = 0; column < matrix.cols(); ++column) matrix.coeffRef(column, column) += penalty[column];
  cholesky_.factorize(matrix);
}

NewtonSystem::Leverages NewtonSystem::leverages() const {
  Sparse inverse = cholesky_.inverse_at(gram_);
  scale_both_sides(inverse, scale_);
  Leverages leverages{VectorXd::Zero(by_column_.rows()), VectorXd::Zero(by_column_.cols())};
  VectorXd weights(inverse.cols());
  for (Index column = 0; column < inverse.cols(); ++column) {
    Sparse::InnerIterator gram(gram_, column);
    for (Sparse::InnerIterator entry(inverse, column); entry; ++entry, ++gram) {
      const bool mirrored = entry.row() != column;
      weights[entry.row()] = mirrored ? 2 * entry.value() : entry.value();
      leverages.of_columns[column] += entry.value() * gram.value();
      if (mirrored) leverages.of_columns[entry.row()] += entry.value() * gram.value();
    }
    for_each_product(column, [&](Index row, Index other, double product) {
      leverages.of_rows[row] += weights[other] * product;
    });
  }
  return leverages;
}

Mode find_mode(const PoissonLikelihood& likelihood, NewtonSystem& system, const ModeSearch& search,
               const VectorXd& start) {
  const auto at = [&](const VectorXd& coefficients) {
    const VectorXd predictor = search.offsets + system.design() * search.scale.cwiseProduct(coefficients);
    Mode mode{.coefficients = coefficients, .means = likelihood.means(predictor)};
    mode.loss = likelihood.loss(predictor, mode.means) + search.penalty * coefficients.squaredNorm() / 2;
    return mode;
  };
  Mode mode = at(start);
  double last_distance = INFINITY;
  for (int steps = 0; steps < kMaxSteps && std::isfinite(mode.loss); ++steps) {
    system.factorize(mode.means, search.scale, VectorXd::Constant(start.size(), search.penalty));
    const VectorXd descent =
        search.scale.cwiseProduct(system.design().transpose() * (likelihood.counts() - mode.means.values)) -
        search.penalty * mode.coefficients;
    const VectorXd step = system.cholesky().solve(descent);
    const double distance = descent.dot(step);
    mode.further_move = system.design() * search.scale.cwiseProduct(step);
    const bool only_rounding_left = distance < kNearMode && distance >= last_distance;
    if (distance <= search.tolerance || only_rounding_left) return mode;
    last_distance = distance;

    double length = kMaxRise / std::max(kMaxRise, mode.further_move.maxCoeff());
    Mode next = at(mode.coefficients + length * step);
    for (int halvings = 0; distance > kNearMode && next.loss > mode.loss && halvings < kMaxHalvings;
         ++halvings) {
      length /= 2;
      next = at(mode.coefficients + length * step);
    }
    mode = std::move(next);
  }
  mode.loss = INFINITY;
  return mode;
}

}  // namespace connote
