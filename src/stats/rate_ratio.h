#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "stats/estimate.h"

namespace connote {

// A side that is expected to have fewer events than this, were the rates equal, gives no test.
inline constexpr double kMinExpectedEvents = 3;

// An amount on each of the two sides that are compared.
struct Sides {
  double first = 0;
  double second = 0;

  double total() const { return first + second; }
  Sides operator+(Sides other) const { return {first + other.first, second + other.second}; }
  Sides operator-(Sides other) const { return {first - other.first, second - other.second}; }
};

struct ClusterExposure {
  std::uint32_t stratum = 0;  // Strata are numbered from zero.
  Sides exposure;
};

struct ClusterCounts {
  std::uint32_t cluster = 0;
  Sides counts;
};

enum class RateVerdict { tested, few_clusters, few_events, few_people };

struct RateRatio {
  RateVerdict verdict = RateVerdict::few_clusters;
  // With events, in a stratum that has both sides. No more than either side has in those strata.
  std::size_t clusters = 0;
  double ratio = 0;  // First over second. Zero or infinite if a side has no events, and NaN if neither has.

  // The rest is set if tested.
  Interval interval;
  double p_value = 1;
  // A log ratio that is always finite, and its variance, for shrinking.
  double log_ratio = 0;
  double variance = 0;
};

// What it adds to a comparison that the same people recur in its clusters.
struct Recurrence {
  double design_effect = 0;  // Beyond that of the clusters.
  double effective_people = 0;
  std::size_t people = 0;  // Counted as RateRatio::clusters are.
};

// Compares two sides' rates of some kind of event within strata, with errors clustered.
//
// The ratio is Mantel and Haenszel's. Its interval inverts their score test, whose Poisson variance is
// multiplied by the design effect that a cluster jackknife finds, against a t distribution with as many
// degrees of freedom as there are clusters of equal weight. Unlike a Wald interval it holds when a side has
// no events.
class RateComparison {
 public:
  explicit RateComparison(std::vector<ClusterExposure> clusters);

  // The events of one kind, in the order of their clusters, each at most once. Other clusters had none.
  RateRatio compare(std::span<const ClusterCounts> events,
                    const std::optional<Recurrence>& recurrence = std::nullopt) const;

  // Where each of its clusters is one person in one document: how much more the jackknife finds by person
  // than by those.
  Recurrence recurrence(std::span<const ClusterCounts> events,
                        std::span<const std::uint32_t> person_of_cluster) const;

 private:
  struct Stratum {
    Sides exposure;
    std::vector<std::uint32_t> clusters;
  };
  struct Sums;

  Sums sums(std::span<const ClusterCounts> events) const;

  std::vector<ClusterExposure> clusters_;
  std::vector<Stratum> strata_;
};

}  // namespace connote
