#pragma once

#include "glmm/fit/likelihood.h"
#include "glmm/fit/sparse_cholesky.h"

namespace connote {

// The matrix S C' W C S + diag(penalty) for one design C, with S = diag(scale). Its pattern is found once.
class NewtonSystem {
 public:
  // The last `strata` rows of the design are the second margin of a crossing.
  NewtonSystem(const Sparse& design, Eigen::Index strata);

  const Sparse& design() const { return by_column_; }
  const SparseCholesky& cholesky() const { return cholesky_; }

  void factorize(const Means& means, const Eigen::VectorXd& scale, const Eigen::VectorXd& penalty);

  // Both are parts of V = S inverse S.
  struct Leverages {
    Eigen::VectorXd of_rows;     // diag(C V C')
    Eigen::VectorXd of_columns;  // diag(V C' W C): the degrees of freedom that each column takes.
  };
  Leverages leverages() const;
  Eigen::VectorXd inverse_diagonal() const { return cholesky_.inverse_at(gram_).diagonal(); }

 private:
  template <typename Visit>
  void for_each_product(Eigen::Index column, const Visit& visit) const;
  void find_pattern(Eigen::Index strata);

  Sparse by_column_;
  Eigen::SparseMatrix<double, Eigen::RowMajor> by_row_;
  Sparse gram_;  // The lower triangle of C' W C.
  Eigen::VectorXd scale_;
  SparseCholesky cholesky_;
};

struct Mode {
  Eigen::VectorXd coefficients;
  Means means;
  double loss = 0;               // With the penalty. Infinite if no mode was found.
  Eigen::VectorXd further_move;  // What one more step would add to the predictor.
};

struct ModeSearch {
  Eigen::VectorXd offsets;
  Eigen::VectorXd scale;
  double penalty = 0;
  double tolerance = 0;  // On the squared distance from the mode, in standard errors.
};

// Minimises loss(offsets + C S x) + penalty x'x / 2 by Newton's method, and leaves the system factorised
// there.
Mode find_mode(const PoissonLikelihood& likelihood, NewtonSystem& system, const ModeSearch& search,
               const Eigen::VectorXd& start);

}  // namespace connote
