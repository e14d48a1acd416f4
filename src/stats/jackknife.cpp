#include "stats/jackknife.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace connote {
namespace {

// How far the mean moves without one cluster, scaled so that the squares add up to its variance.
struct Deviation {
  std::uint64_t cluster = 0;
  double value = 0;
};

struct Jackknife {
  double mean = std::numeric_limits<double>::quiet_NaN();
  double variance = 0;
  std::size_t clusters = 0;
  std::vector<Deviation> deviations;  // In the order of their clusters.
};

std::vector<ClusterTotal> one_per_cluster(std::span<const ClusterTotal> totals) {
  std::vector<ClusterTotal> sorted(totals.begin(), totals.end());
  if (!std::ranges::is_sorted(sorted, {}, &ClusterTotal::cluster)) {
    std::ranges::stable_sort(sorted, {}, &ClusterTotal::cluster);
  }
  std::vector<ClusterTotal> merged;
  for (const ClusterTotal& total : sorted) {
    if (merged.empty() || merged.back().cluster != total.cluster) merged.push_back({total.cluster});
    merged.back().sum += total.sum;
    merged.back().count += total.count;
  }
  std::erase_if(merged, [](const ClusterTotal& total) { return total.count <= 0; });
  return merged;
}

Jackknife leave_one_out(std::span<const ClusterTotal> totals) {
  const std::vector<ClusterTotal> clusters = one_per_cluster(totals);
  Jackknife result{.clusters = clusters.size()};
  double sum = 0;
  double count = 0;
  for (const ClusterTotal& cluster : clusters) {
    sum += cluster.sum;
    count += cluster.count;
  }
  if (count > 0) result.mean = sum / count;
  if (clusters.size() < kMinClusters) return result;

  const auto size = static_cast<double>(clusters.size());
  double centre = 0;
  for (const ClusterTotal& cluster : clusters) {
    const double shift = (result.mean * cluster.count - cluster.sum) / (count - cluster.count);
    result.deviations.push_back({cluster.cluster, shift});
    centre += shift / size;
  }
  const double scale = std::sqrt((size - 1) / size);
  for (Deviation& deviation : result.deviations) {
    deviation.value = scale * (deviation.value - centre);
    result.variance += deviation.value * deviation.value;
  }
  return result;
}

struct Overlap {
  double covariance = 0;
  std::size_t clusters = 0;
};

Overlap overlap(const Jackknife& first, const Jackknife& second) {
  Overlap shared;
  auto other = second.deviations.begin();
  for (const Deviation& deviation : first.deviations) {
    while (other != second.deviations.end() && other->cluster < deviation.cluster) ++other;
    if (other == second.deviations.end()) break;
    if (other->cluster != deviation.cluster) continue;
    shared.covariance += deviation.value * other->value;
    ++shared.clusters;
  }
  return shared;
}

double welch_degrees_of_freedom(const Jackknife& first, const Jackknife& second) {
  const auto term = [](const Jackknife& side) {
    return side.variance * side.variance / static_cast<double>(side.clusters - 1);
  };
  const double spread = term(first) + term(second);
  if (spread == 0) return static_cast<double>(std::min(first.clusters, second.clusters) - 1);
  return std::pow(first.variance + second.variance, 2) / spread;
}

}  // namespace

Estimate cluster_mean(std::span<const ClusterTotal> totals) {
  const Jackknife jackknife = leave_one_out(totals);
  Estimate estimate{.value = jackknife.mean, .clusters = jackknife.clusters};
  if (estimate.clusters >= kMinClusters) {
    estimate.uncertainty = t_uncertainty(estimate.value, std::sqrt(jackknife.variance),
                                         static_cast<double>(estimate.clusters - 1));
  }
  return estimate;
}

Estimate cluster_mean_difference(std::span<const ClusterTotal> first, std::span<const ClusterTotal> second) {
  const Jackknife left = leave_one_out(first);
  const Jackknife right = leave_one_out(second);
  Estimate estimate{.value = left.mean - right.mean, .clusters = std::min(left.clusters, right.clusters)};
  if (estimate.clusters < kMinClusters) return estimate;

  const Overlap shared = overlap(left, right);
  const double variance = std::max(0.0, left.variance + right.variance - 2 * shared.covariance);
  const auto distinct = static_cast<double>(left.clusters + right.clusters - shared.clusters);
  estimate.uncertainty = t_uncertainty(estimate.value, std::sqrt(variance),
                                       std::min(welch_degrees_of_freedom(left, right), distinct - 1));
  return estimate;
}

}  // namespace connote
