#include "stats/estimate.h"

#include <algorithm>
#include <cmath>

#include "stats/distributions.h"

namespace connote {

Estimate within(Interval scale, Estimate estimate) {
  if (!estimate.uncertainty) return estimate;
  Interval& interval = estimate.uncertainty->interval;
  interval = {std::max(interval.low, scale.low), std::min(interval.high, scale.high)};
  return estimate;
}

Uncertainty t_uncertainty(double value, double std_error, double degrees_of_freedom) {
  const double margin = t_critical_95(degrees_of_freedom) * std_error;
  return {.std_error = std_error,
          .degrees_of_freedom = degrees_of_freedom,
          .interval = {value - margin, value + margin},
          .p_value = value == 0 ? 1 : t_p_value(value / std_error, degrees_of_freedom)};
}

Interval wilson_interval(double successes, double trials) {
  if (trials <= 0) return {0, 1};
  const double z2 = kNormalCritical95 * kNormalCritical95;
  const double centre = (successes + z2 / 2) / (trials + z2);
  const double margin =
      kNormalCritical95 * std::sqrt(successes * (trials - successes) / trials + z2 / 4) / (trials + z2);
  return {std::max(0.0, centre - margin), std::min(1.0, centre + margin)};
}

}  // namespace connote
