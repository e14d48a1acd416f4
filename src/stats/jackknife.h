#pragma once

#include <cstdint>
#include <span>

#include "stats/estimate.h"

namespace connote {

// The observations of one cluster, such as a document. Entries may come in any order, those of the same
// cluster add up, and a cluster whose count is zero is not counted.
struct ClusterTotal {
  std::uint64_t cluster = 0;
  double sum = 0;
  double count = 0;
};

// The mean of all observations, with a t interval from leaving out one cluster at a time.
Estimate cluster_mean(std::span<const ClusterTotal> totals);

// The mean of `first` less that of `second`. A cluster that is in both is left out of both at once, so
// what they share cancels. `clusters` is that of the side with fewer, and the degrees of freedom are Welch's.
Estimate cluster_mean_difference(std::span<const ClusterTotal> first, std::span<const ClusterTotal> second);

}  // namespace connote
