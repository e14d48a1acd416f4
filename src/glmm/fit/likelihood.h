#pragma once

#include <Eigen/Core>

#include "glmm/fit/poisson_model.h"

namespace connote {

// The expected counts at some linear predictor, and the likelihood's curvature there, which is
//   W = diag(values) + of_rows of_strata' + of_strata of_rows'.
struct Means {
  Eigen::VectorXd values;
  // Empty but in a crossing, where they hold exp(predictor) for their own margin and zero for the other.
  Eigen::VectorXd of_rows;
  Eigen::VectorXd of_strata;

  bool crossed() const { return of_rows.size() > 0; }

  Eigen::VectorXd times_curvature(const Eigen::VectorXd& vector) const {
    Eigen::VectorXd product = values.cwiseProduct(vector);
    if (crossed()) product += of_rows * of_strata.dot(vector) + of_strata * of_rows.dot(vector);
    return product;
  }
};

// The Poisson likelihood of fixed counts, as a function of the linear predictor.
class PoissonLikelihood {
 public:
  PoissonLikelihood(Eigen::VectorXd counts, Crossing crossing)
      : counts_(std::move(counts)), log_counts_(counts_.cwiseMax(1).array().log()), crossing_(crossing) {}

  const Eigen::VectorXd& counts() const { return counts_; }
  Eigen::Index strata() const { return crossing_.strata; }
  Eigen::Index rows() const { return counts_.size() - strata(); }

  Means means(const Eigen::VectorXd& predictor) const {
    Means means{.values = predictor.array().exp()};
    if (strata() == 0) return means;
    means.of_rows = means.values;
    means.of_rows.tail(strata()).setZero();
    means.of_strata = means.values - means.of_rows;
    means.values = means.of_rows * means.of_strata.sum() + means.of_strata * means.of_rows.sum();
    return means;
  }

  // Minus the log-likelihood but for a constant, chosen to keep the terms small and their sum precise.
  double loss(const Eigen::VectorXd& predictor, const Means& means) const {
    return counts_.dot(log_counts_ - predictor) + (means.values - counts_).head(rows()).sum();
  }

  double log_likelihood(double loss) const {
    const double log_factorials =
        strata() > 0 ? crossing_.log_factorials
                     : counts_.unaryExpr([](double count) { return std::lgamma(count + 1); }).sum();
    return counts_.dot(log_counts_) - counts_.head(rows()).sum() - log_factorials - loss;
  }

 private:
  Eigen::VectorXd counts_;
  Eigen::VectorXd log_counts_;
  Crossing crossing_;
};

}  // namespace connote
