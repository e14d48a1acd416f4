#pragma once

#include <vector>

#include "glmm/fit/newton_system.h"

namespace connote {

// The part of a model whose fixed effects have one finite optimum. The rows left out have a count of zero
// and, in the limit, a mean of zero, so they add nothing to the likelihood.
struct EstimablePart {
  std::vector<Eigen::Index> rows;
  std::vector<Eigen::Index> columns;
  Eigen::VectorXd start;  // The columns' estimates without random effects.
  std::vector<Eigen::Index> unaliased_columns;
  // Changes to the coefficients that alter only rows left out.
  std::vector<Eigen::SparseVector<double>> free_directions;
};

EstimablePart find_estimable_part(const Sparse& fixed, const PoissonLikelihood& likelihood,
                                  const Eigen::VectorXd& offsets);

// The matrix that picks the given positions out of a vector of that size.
Sparse selection(const std::vector<Eigen::Index>& positions, Eigen::Index size);

}  // namespace connote
