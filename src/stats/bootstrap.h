#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "stats/estimate.h"

namespace connote {

// The 95% percentile interval of the values that are not NaN. Unset if there are none.
std::optional<Interval> middle_95(std::vector<double> values);

// Some figures of a sample in which each unit counts as often as its weight says. NaN where undefined.
using WeightedFigures = std::function<std::vector<double>(std::span<const double> weights)>;

struct Resampled {
  double value = 0;
  std::optional<Interval> interval;  // Unset below kMinClusters units.
};

// Each figure, with a percentile interval from seeded resamples of the units.
std::vector<Resampled> bootstrap(std::size_t units, const WeightedFigures& figures);

}  // namespace connote
