#include "glmm/fit/sparse_cholesky.h"

#include "connote/error.h"

namespace connote {
namespace {

using Eigen::Index;
using Eigen::VectorXd;

// About half a minute, and a fit takes dozens of factorisations.
constexpr double kMaxOperations = 5e10;

void refuse_if_too_dense(const Sparse& factor) {
  double operations = 0;
  for (Index column = 0; column < factor.cols(); ++column) {
    operations += std::pow(factor.outerIndexPtr()[column + 1] - factor.outerIndexPtr()[column], 2);
  }
  if (operations > kMaxOperations) {
    throw InputError(
        "the model crosses two terms that each have thousands of levels, which would take hours to fit. "
        "Leave one out, or pool its rare levels");
  }
}

}  // namespace

void SparseCholesky::factorize(const Sparse& lower) {
  if (lower.cols() == 0) return;
  if (pivots_.size() == 0) {
    factor_.analyzePattern(lower);
    refuse_if_too_dense(factor_.below_diagonal());
  }
  factor_.factorize(lower);
  pivots_ = factor_.vectorD();
  if (factor_.info() != Eigen::Success) pivots_.setConstant(NAN);
}

VectorXd SparseCholesky::solve(const VectorXd& right) const {
  if (right.size() == 0) return right;
  if (pivots_.hasNaN()) return VectorXd::Constant(right.size(), NAN);
  return factor_.solve(right);
}

// Takahashi's recurrence gives the inverse on the pattern of L, from the last column back.
Sparse SparseCholesky::inverse_at(Sparse pattern) const {
  if (pattern.cols() == 0 || pivots_.hasNaN()) return pattern * NAN;
  const Sparse& lower = factor_.below_diagonal();
  Sparse inverse = lower;
  VectorXd diagonal = pivots_.cwiseInverse();
  VectorXd multipliers = VectorXd::Zero(lower.cols());
  VectorXd sums = multipliers;
  for (Index column = lower.cols() - 1; column >= 0; --column) {
    for (Sparse::InnerIterator entry(lower, column); entry; ++entry) {
      multipliers[entry.row()] = entry.value();
      sums[entry.row()] = entry.value() * diagonal[entry.row()];
    }
    for (Sparse::InnerIterator entry(lower, column); entry; ++entry) {
      double across = 0;
      for (Sparse::InnerIterator known(inverse, entry.row()); known; ++known) {
        sums[known.row()] += entry.value() * known.value();
        across += multipliers[known.row()] * known.value();
      }
      sums[entry.row()] += across;
    }
    for (Sparse::InnerIterator entry(inverse, column); entry; ++entry) {
      entry.valueRef() = -sums[entry.row()];
      diagonal[column] += sums[entry.row()] * multipliers[entry.row()];
      multipliers[entry.row()] = 0;
    }
  }
  const auto& place = factor_.permutationP().indices();
  for (Index column = 0; column < pattern.cols(); ++column) {
    for (Sparse::InnerIterator entry(pattern, column); entry; ++entry) {
      const auto [first, last] = std::minmax(place[column], place[entry.row()]);
      entry.valueRef() = first == last ? diagonal[first] : inverse.coeff(last, first);
    }
  }
  return pattern;
}

VectorXd SparseCholesky::pivot_direction(Index pivot) const {
  VectorXd direction = VectorXd::Unit(pivots_.size(), pivot);
  factor_.matrixU().solveInPlace(direction);
  return factor_.permutationPinv() * direction;
}

}  // namespace connote
