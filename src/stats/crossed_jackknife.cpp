#include "stats/crossed_jackknife.h"

#include <algorithm>
#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <cmath>
#include <numeric>

namespace connote {
namespace {

double variance_of(const Margin& margin) { return margin.squares * (margin.groups - 1) / margin.groups; }

// Welch's degrees of freedom, where each side has Kish's effective number of groups.
double freedom_of(const Margin& margin) {
  const std::array<double, 2>& pulls = margin.pulls;
  const std::array<double, 2>& squared_pulls = margin.squared_pulls;
  double spread = 0;
  for (const int side : {0, 1}) {
    if (pulls[side] > 0)
      spread += std::pow(squared_pulls[side], 2) /
                std::max(pulls[side] * pulls[side] / squared_pulls[side] - 1, 1.0);
  }
  return std::pow(squared_pulls[0] + squared_pulls[1], 2) / spread;
}

// Each total's group, numbered as the groups are met.
template <typename KeyOf>
std::vector<std::uint32_t> groups_of(std::span<const WeightedTotal> totals, KeyOf key_of) {
  std::vector<std::uint32_t> group_of;
  group_of.reserve(totals.size());
  std::uint64_t highest = 0;
  for (const WeightedTotal& total : totals) highest = std::max(highest, key_of(total).first);
  const auto second_of = [&](const WeightedTotal& total) { return key_of(total).second; };
  // People mostly have small numbers and clusters come in order. A list by person then does the work of a
  // hash table, several times as fast.
  if (highest < 16 * totals.size() && std::ranges::is_sorted(totals, {}, second_of)) {
    std::vector<std::uint32_t> latest(highest + 1);  // One more than the person's last group.
    std::uint32_t groups = 0;
    std::uint32_t before_run = 0;
    for (std::size_t at = 0; at < totals.size(); ++at) {
      if (at > 0 && second_of(totals[at]) != second_of(totals[at - 1])) before_run = groups;
      std::uint32_t& own = latest[key_of(totals[at]).first];
      if (own <= before_run) own = ++groups;
      group_of.push_back(own - 1);
    }
    return group_of;
  }
  boost::unordered_flat_map<std::pair<std::uint64_t, std::uint64_t>, std::uint32_t> numbers;
  for (const WeightedTotal& total : totals)
    group_of.push_back(numbers.try_emplace(key_of(total), numbers.size()).first->second);
  return group_of;
}

template <typename KeyOf>
Margin margin(std::span<const WeightedTotal> totals, KeyOf key_of, const CrossedJackknife::Shift& shift,
              const CrossedJackknife::Pull& pull, bool keep_shifts, const Margin* less) {
  const std::vector<std::uint32_t> group_of = groups_of(totals, key_of);
  const std::size_t groups = totals.empty() ? 0 : std::ranges::max(group_of) + 1;
  std::vector<std::uint32_t> starts(groups + 1);
  for (const std::uint32_t group : group_of) ++starts[group];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<std::uint32_t> members(totals.size());
  for (std::uint32_t at = totals.size(); at-- > 0;) members[--starts[group_of[at]]] = at;

  Margin found = {.groups = static_cast<double>(groups)};
  if (less) found = {less->squares, less->groups, {0, less->pulls[0]}, {0, less->squared_pulls[0]}};
  for (std::size_t group = 0; group < groups; ++group) {
    const auto own = std::span(members).subspan(starts[group], starts[group + 1] - starts[group]);
    const double moved = shift(own);
    const double shared = less ? less->shifts.at(key_of(totals[own[0]])) : 0;
    found.squares += moved * (moved - 2 * shared);
    if (keep_shifts) found.shifts[key_of(totals[own[0]])] = moved;
    std::array<double, 2> reach{};
    for (const std::uint32_t at : own) reach[totals[at].is_second] += std::abs(pull(totals[at]));
    for (const int side : {0, 1}) {
      found.pulls[side] += reach[side];
      found.squared_pulls[side] += reach[side] * reach[side];
    }
  }
  return found;
}

// Satterthwaite's, for the people's variance and what the clusters add to it.
double degrees_of_freedom(const Margin& people, const Margin& clusters, double variance) {
  const double most = std::min(people.groups, clusters.groups) - 1;
  const double spread = std::pow(variance_of(people), 2) / freedom_of(people) +
                        std::pow(variance - variance_of(people), 2) / freedom_of(clusters);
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

Margins CrossedJackknife::margins(const Shift& shift, const Pull& pull, bool keep_shifts,
                                  const Margins* less) const {
  const auto by = [&](std::size_t at, bool person, bool cluster) {
    const auto key_of = [=](const WeightedTotal& one) {
      return std::pair(person ? one.person : 0, cluster ? one.cluster : 0);
    };
    return margin(totals_, key_of, shift, pull, keep_shifts, less ? &(*less)[at] : nullptr);
  };
  return {by(0, true, false), by(1, false, true), by(2, true, true)};
}

Estimate CrossedJackknife::estimate(double value, const Shift& shift, const Pull& pull) const {
  if (fewest_ < kMinClusters || std::isnan(value)) return {value, fewest_};
  return estimate_from(value, fewest_, margins(shift, pull, false));
}

Estimate estimate_from(double value, std::size_t fewest, const Margins& margins) {
  if (fewest < kMinClusters) return {value, fewest};
  const auto& [people, clusters, pairs] = margins;
  const double sum = variance_of(people) + variance_of(clusters) - variance_of(pairs);
  if (std::isnan(sum)) return {value, 1};
  // By chance the sum can fall below one of its parts, or below zero.
  const double variance = std::max({sum, variance_of(people), variance_of(clusters), 0.0});
  return {value, fewest,
          t_uncertainty(value, std::sqrt(variance), degrees_of_freedom(people, clusters, variance))};
}

}  // namespace connote
