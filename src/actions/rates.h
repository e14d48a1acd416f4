#pragma once

#include <optional>

#include "actions/counts.h"
#include "stats/rate_ratio.h"

namespace connote {

// One verb's rate in one group against its rate in all the other groups.
struct VerbRate {
  std::uint32_t verb = 0;
  std::uint32_t group = 0;
  Sides counts;  // In all works, as are the exposures.
  Sides exposures;
  RateRatio ratio;
  std::optional<double> shrunken_ratio;
};

// The events behind some counts, where people recur in the works.
struct RecurringEvents {
  std::vector<ActionCell> cells;
  std::vector<double> weights;  // What each event of a person counts for.
};

// Compares each of the verbs in `group` with the rest, within the stratum that each work has.
std::vector<VerbRate> verb_rates(const ActionCounts& counts, std::span<const std::uint32_t> verbs,
                                 std::uint32_t group, std::span<const std::uint32_t> strata,
                                 const RecurringEvents* recurring = nullptr);

}  // namespace connote
