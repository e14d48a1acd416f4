#include "stats/rate_ratio.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <functional>
#include <map>

#include "stats/distributions.h"

namespace connote {
namespace {

// A few clusters can agree by luck, and counts seldom vary less than half as much as Poisson's.
constexpr double kLeastDesignEffect = 0.5;

// A stratum's part in the numerator and the denominator of the ratio.
Sides weighted(Sides counts, Sides exposure) {
  if (exposure.total() <= 0) return {};
  return {counts.first * exposure.second / exposure.total(),
          counts.second * exposure.first / exposure.total()};
}

Sides counts_of(std::span<const ClusterCounts> events, std::uint32_t cluster) {
  const auto found = std::ranges::lower_bound(events, cluster, {}, &ClusterCounts::cluster);
  return found != events.end() && found->cluster == cluster ? found->counts : Sides();
}

// The ratios r at which (first - r second)^2 = r reach.
Interval score_interval(Sides weighted, double reach) {
  const double middle = weighted.first * weighted.second + reach / 2;
  const double far = middle + std::sqrt(reach * (weighted.first * weighted.second + reach / 4));
  return {weighted.first * weighted.first / far, far / (weighted.second * weighted.second)};
}

}  // namespace

struct RateComparison::Sums {
  struct Cluster {
    Sides loss;           // What `weighted` loses without it.
    double variance = 0;  // Its part in `variance`.
    double events = 0;
    Sides exposure;
    std::uint32_t number = 0;
  };

  Sides weighted;
  Sides expected;
  double variance = 0;  // Of weighted.first - weighted.second, at equal rates and for Poisson counts.

  std::vector<Cluster> clusters;

  template <typename Part>
  double sum_of_squares(const Part& part) const {
    double sum = 0;
    for (const Cluster& cluster : clusters) sum += std::pow(std::invoke(part, cluster), 2);
    return sum;
  }

  double design_effect() const {
    // A side without events leaves no spread to measure, so assume the worst: a cluster's events go together.
    if (weighted.first == 0 || weighted.second == 0)
      return sum_of_squares(&Cluster::events) / expected.total();
    const double ratio = weighted.first / weighted.second;
    const auto size = static_cast<double>(clusters.size());
    const double jackknife =
        (size - 1) / size * sum_of_squares([&](const Cluster& cluster) {
          return (cluster.loss.first - ratio * cluster.loss.second) / (1 - cluster.variance / variance);
        });
    return std::max(kLeastDesignEffect, jackknife / (ratio * variance));
  }

  // Those with events, but no more than either side has.
  std::size_t usable_clusters() const {
    return std::min(
        {std::ranges::count_if(clusters, &Cluster::events),
         std::ranges::count_if(clusters, [](const Cluster& one) { return one.exposure.first > 0; }),
         std::ranges::count_if(clusters, [](const Cluster& one) { return one.exposure.second > 0; })});
  }

  double effective_clusters() const { return variance * variance / sum_of_squares(&Cluster::variance); }
};

RateComparison::RateComparison(std::vector<ClusterExposure> clusters) : clusters_(std::move(clusters)) {
  for (std::uint32_t cluster = 0; cluster < clusters_.size(); ++cluster) {
    const auto& [stratum, exposure] = clusters_[cluster];
    if (stratum >= strata_.size()) strata_.resize(stratum + 1);
    strata_[stratum].exposure = strata_[stratum].exposure + exposure;
    if (exposure.total() > 0) strata_[stratum].clusters.push_back(cluster);
  }
}

RateComparison::Sums RateComparison::sums(std::span<const ClusterCounts> events) const {
  std::map<std::uint32_t, Sides> by_stratum;
  for (const auto& [cluster, counts] : events) {
    Sides& sum = by_stratum[clusters_[cluster].stratum];
    sum = sum + counts;
  }
  Sums sums;
  for (const auto& [stratum, counts] : by_stratum) {
    const Sides exposure = strata_[stratum].exposure;
    if (exposure.first == 0 || exposure.second == 0 || counts.total() == 0) continue;
    const Sides whole = weighted(counts, exposure);
    const double rate = counts.total() / exposure.total();
    sums.weighted = sums.weighted + whole;
    sums.expected = sums.expected + Sides{rate * exposure.first, rate * exposure.second};
    for (const std::uint32_t cluster : strata_[stratum].clusters) {
      const Sides own_counts = counts_of(events, cluster);
      const Sides own = clusters_[cluster].exposure;
      const double variance = rate * weighted(weighted(own, exposure), exposure).total();
      sums.variance += variance;

      sums.clusters.push_back({whole - weighted(counts - own_counts, exposure - own), variance,
                               own_counts.total(), own, cluster});
    }
  }
  return sums;
}

Recurrence RateComparison::recurrence(std::span<const ClusterCounts> events,
                                      std::span<const std::uint32_t> person_of_cluster) const {
  Sums all = sums(events);
  const double apart = all.design_effect();
  std::vector<Sums::Cluster> people;
  boost::unordered_flat_map<std::uint32_t, std::size_t> positions;
  for (const Sums::Cluster& cluster : all.clusters) {
    const auto [position, added] = positions.try_emplace(person_of_cluster[cluster.number], people.size());
    Sums::Cluster& person = added ? people.emplace_back() : people[position->second];
    person = {person.loss + cluster.loss, person.variance + cluster.variance, person.events + cluster.events,
              person.exposure + cluster.exposure};
  }
  all.clusters = std::move(people);
  return {std::max(all.design_effect() - apart, 0.0), all.effective_clusters(), all.usable_clusters()};
}

RateRatio RateComparison::compare(std::span<const ClusterCounts> events,
                                  const std::optional<Recurrence>& recurrence) const {
  const Sums all = sums(events);
  const auto [first, second] = all.weighted;
  RateRatio result{.clusters = all.usable_clusters(), .ratio = first / second};
  if (result.clusters < kMinClusters) return result;
  result.verdict = RateVerdict::few_events;
  if (std::min(all.expected.first, all.expected.second) < kMinExpectedEvents) return result;

  if (recurrence && recurrence->people < kMinClusters)
    return {RateVerdict::few_people, result.clusters, result.ratio};
  const double variance = (all.design_effect() + (recurrence ? recurrence->design_effect : 0)) * all.variance;
  double freedom = std::min(all.effective_clusters(), result.clusters - 1.0);
  if (recurrence) freedom = std::min({freedom, recurrence->effective_people, recurrence->people - 1.0});
  result.verdict = RateVerdict::tested;
  result.interval = score_interval(all.weighted, std::pow(t_critical_95(freedom), 2) * variance);
  result.p_value = t_p_value((first - second) / std::sqrt(variance), freedom);
  // The numbers of independent events that would be as informative, with half an event added to each side.
  const double worth = (first + second) / variance;
  const Sides independent = {worth * first + 0.5, worth * second + 0.5};
  result.log_ratio = std::log(independent.first / independent.second);
  result.variance = 1 / independent.first + 1 / independent.second;
  return result;
}

}  // namespace connote
