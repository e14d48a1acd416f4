#pragma once

#include <array>

#include "stats/crossed.h"

namespace connote {

// The first side's mean less the second's.
using CrossedDifference = std::array<const CrossedSample*, 2>;

// The sum of some differences, which may share people and clusters. A difference that loses a whole side in
// the jackknife drops out of the sum. `clusters` is the fewest of the people and clusters on all first sides
// together, and on all second sides.
Estimate crossed_sum(std::span<const CrossedDifference> differences);

}  // namespace connote
