#pragma once

#include <span>
#include <vector>

#include "stats/linear_fit.h"

namespace connote {

struct RidgeFit {
  LinearFit line;
  double penalty = 0;
  // For each observation, what a fit to all the others predicts.
  std::vector<double> left_out;
};

// Minimises the sum of squared errors plus penalty * |weights|^2, with the one of the positive `penalties`
// that predicts left-out observations best. Needs two observations.
RidgeFit fit_ridge(const FeatureRows& features, std::span<const double> targets,
                   std::span<const double> penalties);

}  // namespace connote
