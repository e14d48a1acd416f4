#pragma once

#include <Eigen/Core>

#include "stats/linear_fit.h"

namespace connote {

// Features less their means, which keeps an unpenalised intercept apart from the weights.
struct CentredFeatures {
  explicit CentredFeatures(const FeatureRows& rows) : values(std::ssize(rows), std::ssize(rows.at(0))) {
    for (Eigen::Index row = 0; row < values.rows(); ++row) {
      values.row(row) = Eigen::RowVectorXd::Map(rows[row].data(), values.cols());
    }
    means = values.colwise().mean();
    values.rowwise() -= means;
  }

  // The same function, of the features as they were given.
  LinearFit uncentred(const Eigen::VectorXd& weights, double intercept) const {
    return {{weights.begin(), weights.end()}, intercept - means.dot(weights)};
  }

  Eigen::MatrixXd values;
  Eigen::RowVectorXd means;
};

}  // namespace connote
