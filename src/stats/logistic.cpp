#include "stats/logistic.h"

#include "stats/centred_features.h"

namespace connote {
namespace {

using Eigen::MatrixXd;

constexpr int kMostSteps = 100;
constexpr double kTolerance = 1e-7;  // On the gradient's length, for each unit of weight.

double inner(const MatrixXd& left, const MatrixXd& right) { return left.cwiseProduct(right).sum(); }

// Parameters have a column for each class, and the intercepts in their last row.
class Objective {
 public:
  Objective(const MatrixXd& features, std::span<const std::size_t> classes,
            std::span<const double> class_weights, double penalty)
      : design_(MatrixXd::Ones(features.rows(), features.cols() + 1)),
        observed_(MatrixXd::Zero(features.rows(), std::ssize(class_weights))),
        weights_(features.rows()),
        penalties_(Eigen::VectorXd::Constant(design_.cols(), penalty)) {
    design_.leftCols(features.cols()) = features;
    penalties_(features.cols()) = 0;
    for (Eigen::Index row = 0; row < features.rows(); ++row) {
      observed_(row, static_cast<Eigen::Index>(classes[row])) = 1;
      weights_(row) = class_weights[classes[row]];
    }
  }

  double total_weight() const { return weights_.sum(); }

  // Returns the value at these parameters, and makes them the point of `gradient` and `curvature`.
  double move_to(const MatrixXd& parameters) {
    MatrixXd logits = design_ * parameters;
    logits.colwise() -= logits.rowwise().maxCoeff().eval();
    probabilities_ = logits.array().exp();
    const Eigen::VectorXd totals = probabilities_.rowwise().sum();
    probabilities_.array().colwise() /= totals.array();
    shrinkage_ = penalties_.asDiagonal() * parameters;
    const Eigen::VectorXd losses =
        totals.array().log() - logits.cwiseProduct(observed_).rowwise().sum().array();
    return weights_.dot(losses) + inner(shrinkage_, parameters) / 2;
  }

  MatrixXd gradient() const { return back(probabilities_ - observed_) + shrinkage_; }

  // The Hessian times a direction.
  MatrixXd curvature(const MatrixXd& direction) const {
    MatrixXd change = design_ * direction;
    change.colwise() -= change.cwiseProduct(probabilities_).rowwise().sum().eval();
    return back(change.cwiseProduct(probabilities_)) + penalties_.asDiagonal() * direction;
  }

 private:
  MatrixXd back(MatrixXd by_observation) const {
    by_observation.array().colwise() *= weights_.array();
    return design_.transpose() * by_observation;
  }

  MatrixXd design_;
  MatrixXd observed_;
  Eigen::VectorXd weights_;
  Eigen::VectorXd penalties_;
  MatrixXd probabilities_;
  MatrixXd shrinkage_;
};

// Newton's step by conjugate gradients, solved only as closely as is worthwhile far from the optimum.
MatrixXd newton_step(const Objective& objective, const MatrixXd& gradient) {
  MatrixXd step = MatrixXd::Zero(gradient.rows(), gradient.cols());
  MatrixXd residual = -gradient;
  MatrixXd direction = residual;
  double left = residual.squaredNorm();
  const double enough = left / 400;
  for (Eigen::Index round = 0; round < gradient.size() && left > enough; ++round) {
    const MatrixXd curved = objective.curvature(direction);
    const double length = left / inner(direction, curved);
    step += length * direction;
    residual -= length * curved;
    direction = residual + residual.squaredNorm() / left * direction;
    left = residual.squaredNorm();
  }
  return step;
}

}  // namespace

std::vector<LinearFit> fit_logistic(const FeatureRows& features, std::span<const std::size_t> classes,
                                    std::span<const double> class_weights, double penalty) {
  const CentredFeatures centred(features);
  const Eigen::Index width = centred.values.cols();
  Objective objective(centred.values, classes, class_weights, penalty);
  MatrixXd parameters = MatrixXd::Zero(width + 1, std::ssize(class_weights));
  double value = objective.move_to(parameters);
  for (int taken = 0; taken < kMostSteps; ++taken) {
    const MatrixXd gradient = objective.gradient();
    if (gradient.norm() <= kTolerance * objective.total_weight()) break;
    MatrixXd step = newton_step(objective, gradient);
    const double before = value;
    while ((value = objective.move_to(parameters + step)) > before) step /= 2;
    parameters += step;
  }
  std::vector<LinearFit> lines;
  lines.reserve(class_weights.size());
  for (Eigen::Index column = 0; column < parameters.cols(); ++column) {
    lines.push_back(centred.uncentred(parameters.col(column).head(width), parameters(width, column)));
  }
  return lines;
}

}  // namespace connote
