#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace connote {

// The features of each observation. All rows are equally long.
using FeatureRows = std::vector<std::vector<double>>;

struct LinearFit {
  std::vector<double> weights;
  double intercept = 0;

  double operator()(std::span<const double> features) const {
    return std::inner_product(weights.begin(), weights.end(), features.begin(), intercept);
  }
};

}  // namespace connote
