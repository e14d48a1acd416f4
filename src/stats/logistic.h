#pragma once

#include <span>
#include <vector>

#include "stats/linear_fit.h"

namespace connote {

// Multinomial logistic regression: a line for each class, whose softmax gives the probabilities.
// Minimises the log loss, with each observation weighted by its class, plus penalty / 2 * |weights|^2.
// `classes` are positions in `class_weights`. A class that never occurs gets next to no probability.
std::vector<LinearFit> fit_logistic(const FeatureRows& features, std::span<const std::size_t> classes,
                                    std::span<const double> class_weights, double penalty);

}  // namespace connote
