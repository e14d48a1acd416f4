#pragma once

#include <Eigen/SparseCholesky>
#include <Eigen/SparseCore>

namespace connote {

using Sparse = Eigen::SparseMatrix<double>;

// L D L' of symmetric matrices that are given by their lower triangles and share one pattern.
class SparseCholesky {
 public:
  void factorize(const Sparse& lower);

  Eigen::VectorXd solve(const Eigen::VectorXd& right) const;
  double log_determinant() const { return pivots_.array().log().sum(); }

  // Those entries of the inverse at which the factorised matrix has one.
  Sparse inverse_at(Sparse pattern) const;

  // In the order of elimination.
  const Eigen::VectorXd& pivots() const { return pivots_; }
  // The combination of columns whose squared length is that pivot.
  Eigen::VectorXd pivot_direction(Eigen::Index pivot) const;

 private:
  struct Factor : Eigen::SimplicialLDLT<Sparse> {
    const Sparse& below_diagonal() const { return m_matrix; }
  };

  Factor factor_;
  Eigen::VectorXd pivots_;
};

}  // namespace connote
