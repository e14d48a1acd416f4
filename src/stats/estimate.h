#pragma once

#include <cstddef>
#include <optional>

namespace connote {

// Below this many clusters no interval is given, as none keeps its coverage.
inline constexpr std::size_t kMinClusters = 5;

// A 95% confidence interval.
struct Interval {
  double low = 0;
  double high = 0;

  bool contains(double value) const { return low <= value && value <= high; }
};

struct Uncertainty {
  double std_error = 0;
  double degrees_of_freedom = 0;
  Interval interval;
  double p_value = 1;  // Two-sided, against a true value of zero.
};

struct Estimate {
  double value = 0;  // NaN without data.
  std::size_t clusters = 0;
  std::optional<Uncertainty> uncertainty;  // Unset below kMinClusters.
};

// With its interval cut off at the ends of a scale.
Estimate within(Interval scale, Estimate estimate);

// The interval and test of an estimate that follows Student's t.
Uncertainty t_uncertainty(double value, double std_error, double degrees_of_freedom);

// Wilson's 95% interval for the share of independent trials that succeed. Without trials it is [0, 1].
Interval wilson_interval(double successes, double trials);

}  // namespace connote
