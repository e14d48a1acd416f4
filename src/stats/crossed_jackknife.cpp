#include "stats/crossed_jackknife.h"

#include <algorithm>
#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <cmath>
#include <numeric>

namespace connote {
namespace {

// The jackknife over one way of grouping the totals.
struct Margin {
  double variance = 0;
  double groups = 0;
  double freedom = 0;
};

// Welch's degrees of freedom, where each side has Kish's effective number of groups.
double freedom_of(const std::array<double, 2>& pulls, const std::array<double, 2>& squared_pulls) {
  double spread = 0;
  for (const int side : {0, 1}) {
    if (pulls[side] > 0)
      spread += std::pow(squared_pulls[side], 2) /
                std::max(pulls[side] * pulls[side] / squared_pulls[side] - 1, 1.0);
  }
  return std::pow(squared_pulls[0] + squared_pulls[1], 2) / spread;
}

template <typename KeyOf>
Margin margin(std::span<const WeightedTotal> totals, KeyOf key_of, const CrossedJackknife::Shift& shift,
              const CrossedJackknife::Pull& pull) {
  boost::unordered_flat_map<std::invoke_result_t<KeyOf, const WeightedTotal&>, std::uint32_t> numbers;
  std::vector<std::uint32_t> group_of;
  group_of.reserve(totals.size());
  for (const WeightedTotal& total : totals)
    group_of.push_back(numbers.try_emplace(key_of(total), numbers.size()).first->second);
  std::vector<std::uint32_t> starts(numbers.size() + 1);
  for (const std::uint32_t group : group_of) ++starts[group];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<std::uint32_t> members(totals.size());
  for (std::uint32_t at = totals.size(); at-- > 0;) members[--starts[group_of[at]]] = at;

  double squares = 0;
  std::array<double, 2> pulls{};
  std::array<double, 2> squared_pulls{};
  for (std::size_t group = 0; group < numbers.size(); ++group) {
    const auto own = std::span(members).subspan(starts[group], starts[group + 1] - starts[group]);
    squares += std::pow(shift(own), 2);
    std::array<double, 2> reach{};
    for (const std::uint32_t at : own) reach[totals[at].is_second] += std::abs(pull(totals[at]));
    for (const int side : {0, 1}) {
      pulls[side] += reach[side];
      squared_pulls[side] += reach[side] * reach[side];
    }
  }
  const double groups = numbers.size();
  return {squares * (groups - 1) / groups, groups, freedom_of(pulls, squared_pulls)};
}

// Satterthwaite's, for the people's variance and what the clusters add to it.
double degrees_of_freedom(const Margin& people, const Margin& clusters, double variance) {
  const double most = std::min(people.groups, clusters.groups) - 1;
  const double spread = std::pow(people.variance, 2) / people.freedom +
                        std::pow(variance - people.variance, 2) / clusters.freedom;
  return spread > 0 ? std::min(variance * variance / spread, most) : most;
}

}  // namespace

CrossedJackknife::CrossedJackknife(const CrossedSample& first, const CrossedSample* second) {
  totals_.reserve(first.totals.size() + (second ? second->totals.size() : 0));
  add(first, false);
  if (second) add(*second, true);
}

void CrossedJackknife::add(const CrossedSample& sample, bool is_second) {
  boost::unordered_flat_map<std::uint64_t, double> counts;
  boost::unordered_flat_set<std::uint64_t> clusters;
  for (const CrossedTotal& total : sample.totals) {
    if (total.count <= 0) continue;
    counts[total.person] += total.count;
    clusters.insert(total.cluster);
  }
  fewest_ = std::min({fewest_, counts.size(), clusters.size()});
  for (CrossedTotal total : sample.totals) {
    const auto own = counts.find(total.person);
    if (own == counts.end()) continue;
    if (sample.weighting == Weighting::people) {
      total.sum /= own->second;
      total.count /= own->second;
    }
    totals_.push_back({total, is_second});
  }
}

Estimate CrossedJackknife::estimate(double value, const Shift& shift, const Pull& pull) const {
  if (fewest_ < kMinClusters || std::isnan(value)) return {value, fewest_};
  const Margin people = margin(totals_, [](const WeightedTotal& one) { return one.person; }, shift, pull);
  const Margin clusters = margin(totals_, [](const WeightedTotal& one) { return one.cluster; }, shift, pull);
  const Margin pairs = margin(
      totals_, [](const WeightedTotal& one) { return std::pair(one.person, one.cluster); }, shift, pull);
  if (std::isnan(people.variance + clusters.variance + pairs.variance)) return {value, 1};
  // By chance the sum can fall below one of its parts, or below zero.
  const double variance =
      std::max({people.variance + clusters.variance - pairs.variance, people.variance, clusters.variance});
  return {value, fewest_,
          t_uncertainty(value, std::sqrt(variance), degrees_of_freedom(people, clusters, variance))};
}

}  // namespace connote
