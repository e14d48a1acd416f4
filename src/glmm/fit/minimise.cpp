#include <deque>
#include <optional>

#include "glmm/fit/laplace.h"

namespace connote {

using Eigen::VectorXd;

namespace {

constexpr int kMaxSteps = 300;
constexpr int kMaxHalvings = 12;
constexpr std::size_t kMemory = 6;
// Squared distances from the optimum, in standard errors: the aim, and what is accepted if rounding hides
// any further gain.
constexpr double kTolerance = 1e-8;
constexpr double kStalledTolerance = 1e-4;
// Further away, the curvature changes too fast for past steps to say much about it.
constexpr double kQuadraticRegion = 20;

struct Secant {
  VectorXd step;
  VectorXd change;  // Of the gradient.
};

// Divides a gradient by the estimated curvature.
VectorXd newton_step(const LaplaceLoss& loss, const VectorXd& deviation_curvature, const VectorXd& gradient) {
  VectorXd step(gradient.size());
  step.head(loss.fixed_count()) = loss.times_covariance(gradient.head(loss.fixed_count()));
  step.tail(loss.term_count()) = gradient.tail(loss.term_count()).cwiseQuotient(deviation_curvature);
  return step;
}

// L-BFGS, starting from the estimated curvature, so that thousands of fixed effects cost no more steps than
// one.
VectorXd descent(const LaplaceLoss& loss, const LaplacePoint& point, const std::deque<Secant>& secants) {
  const VectorXd longest_step = point.parameters.tail(loss.term_count()).cwiseMax(0.1);
  const VectorXd curvature = point.deviation_curvature.cwiseMax(
      point.gradient.tail(loss.term_count()).cwiseAbs().cwiseQuotient(longest_step));
  VectorXd direction = -point.gradient;
  std::vector<double> shares(secants.size());
  for (std::size_t at = secants.size(); at-- > 0;) {
    const auto& [step, change] = secants[at];
    shares[at] = step.dot(direction) / step.dot(change);
    direction -= shares[at] * change;
  }
  direction = newton_step(loss, curvature, direction);
  for (std::size_t at = 0; at < secants.size(); ++at) {
    const auto& [step, change] = secants[at];
    direction += (shares[at] - change.dot(direction) / step.dot(change)) * step;
  }
  return direction;
}

std::optional<LaplacePoint> search_line(LaplaceLoss& loss, const LaplacePoint& from, VectorXd step) {
  const VectorXd floor = (from.parameters.tail(loss.term_count()) / 10).cwiseMax(kLeastDeviation);
  for (int halvings = 0; halvings < kMaxHalvings; ++halvings, step /= 2) {
    VectorXd parameters = from.parameters + step;
    parameters.tail(loss.term_count()) = parameters.tail(loss.term_count()).cwiseMax(floor);
    const double promised = from.gradient.dot(parameters - from.parameters);
    if (!(promised < 0)) continue;
    LaplacePoint point = loss.evaluate(parameters, from.random_effects);
    if (point.loss < from.loss + promised / 10) return point;
  }
  return std::nullopt;
}

}  // namespace

LaplaceOptimum minimise(LaplaceLoss& loss, LaplacePoint start) {
  LaplacePoint point = std::move(start);
  std::deque<Secant> secants;
  for (int steps = 0;; ++steps) {
    loss.factorize_at(point);
    const double distance = point.gradient.dot(newton_step(loss, point.deviation_curvature, point.gradient));
    if (distance > kQuadraticRegion) secants.clear();
    std::optional<LaplacePoint> next;
    if (distance > kTolerance && steps < kMaxSteps) {
      next = search_line(loss, point, descent(loss, point, secants));
      if (!next && !secants.empty()) {
        secants.clear();
        next = search_line(loss, point, descent(loss, point, secants));
      }
    }
    if (!next) return {std::move(point), distance < kStalledTolerance};

    Secant secant{next->parameters - point.parameters, next->gradient - point.gradient};
    if (secant.step.dot(secant.change) > 0) secants.push_back(std::move(secant));
    if (secants.size() > kMemory) secants.pop_front();
    point = std::move(*next);
  }
}

}  // namespace connote
