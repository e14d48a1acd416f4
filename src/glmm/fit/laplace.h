#pragma once

#include <vector>

#include "glmm/fit/newton_system.h"

namespace connote {

// A standard deviation at this floor stands for zero, where its gradient says nothing.
inline constexpr double kLeastDeviation = 1e-6;

struct MixedDesign {
  Sparse fixed;  // Of full rank.
  Sparse random;
  std::vector<Eigen::Index> term_sizes;  // Columns of `random`.
  Eigen::VectorXd offsets;
};

struct LaplacePoint {
  Eigen::VectorXd parameters;  // The fixed effects, then each term's standard deviation.
  double loss = 0;
  Eigen::VectorXd gradient;
  Eigen::VectorXd deviation_curvature;  // A positive estimate of the second derivatives.
  Eigen::VectorXd random_effects;
  double random_degrees_of_freedom = 0;
  Means means;
};

// The loss with the random effects integrated out by Laplace's approximation, and its exact gradient.
class LaplaceLoss {
 public:
  // `on_step` is called before each evaluation.
  LaplaceLoss(const PoissonLikelihood& likelihood, const MixedDesign& design,
              std::function<void()> on_step = {});

  Eigen::Index fixed_count() const { return design_.fixed.cols(); }
  Eigen::Index term_count() const { return std::ssize(design_.term_sizes); }

  // The search for the random effects starts at those given. If it fails, the loss is infinite.
  LaplacePoint evaluate(const Eigen::VectorXd& parameters, const Eigen::VectorXd& random_effects);

  // Prepares the two below, which use the fixed effects' covariance given the point's standard deviations.
  void factorize_at(const LaplacePoint& point);
  Eigen::VectorXd times_covariance(const Eigen::VectorXd& vector) const;
  Eigen::VectorXd variances() const { return joint_.inverse_diagonal().head(fixed_count()); }

 private:
  Eigen::VectorXd deviation_of_each_level(const Eigen::VectorXd& parameters) const;
  Eigen::VectorXd log_determinant_slope(const Means& means, const Eigen::VectorXd& scale,
                                        const Eigen::VectorXd& leverages) const;

  const PoissonLikelihood& likelihood_;
  const MixedDesign& design_;
  std::function<void()> on_step_;
  NewtonSystem random_;
  NewtonSystem joint_;
};

struct LaplaceOptimum {
  LaplacePoint point;
  bool converged = false;
};

// Leaves the loss factorised at the optimum.
LaplaceOptimum minimise(LaplaceLoss& loss, LaplacePoint start);

}  // namespace connote
