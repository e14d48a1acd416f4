#include "stats/rate_ratio.h"

#include <gtest/gtest.h>

#include <cmath>

#include "stats/draws.h"
#include "stats/shrinkage.h"

namespace connote {
namespace {

// Each cluster is its own stratum, with the same exposures.
RateRatio compare(Sides exposure, const std::vector<Sides>& counts) {
  std::vector<ClusterExposure> clusters;
  std::vector<ClusterCounts> events;
  for (std::uint32_t cluster = 0; cluster < counts.size(); ++cluster) {
    clusters.push_back({cluster, exposure});
    events.push_back({cluster, counts[cluster]});
  }
  return RateComparison(clusters).compare(events);
}

TEST(RateRatio, IsMantelAndHaenszelsForDollAndHillsDoctors) {
  const RateComparison doctors(
      {{0, {52407, 18790}}, {1, {43248, 10673}}, {2, {28612, 5710}}, {3, {12663, 2585}}, {4, {5317, 1462}}});
  const std::vector<ClusterCounts> deaths = {
      {0, {32, 2}}, {1, {104, 12}}, {2, {206, 28}}, {3, {186, 28}}, {4, {102, 31}}};
  EXPECT_NEAR(doctors.compare(deaths).ratio, 1.4247, 1e-4);
}

TEST(RateRatio, GivesTheReciprocalForSidesSwapped) {
  const RateRatio one = compare({100, 300}, {{4, 2}, {1, 5}, {6, 3}, {0, 1}, {9, 9}, {3, 0}});
  const RateRatio other = compare({300, 100}, {{2, 4}, {5, 1}, {3, 6}, {1, 0}, {9, 9}, {0, 3}});
  EXPECT_NEAR(one.ratio, 3.0 * 23 / 20, 1e-12);
  EXPECT_NEAR(one.interval.low * other.interval.high, 1, 1e-12);
  EXPECT_NEAR(one.p_value, other.p_value, 1e-12);
  EXPECT_EQ(one.p_value < 0.05, !one.interval.contains(1));
}

TEST(RateRatio, TestsASideThatHasNoEvents) {
  const RateRatio never = compare({100, 100}, std::vector<Sides>(20, {0, 2}));
  EXPECT_EQ(never.ratio, 0);
  EXPECT_EQ(never.interval.low, 0);
  EXPECT_LT(never.interval.high, 0.3);
  EXPECT_LT(never.p_value, 0.001);
  EXPECT_TRUE(std::isfinite(never.log_ratio));
  EXPECT_EQ(compare({100, 100}, std::vector<Sides>(20, {2, 0})).interval.high, INFINITY);
}

TEST(RateRatio, IsNotPersuadedByOneCluster) {
  std::vector<Sides> counts(10, {2, 2});
  counts[0].first = 300;
  EXPECT_GT(compare({1000, 1000}, counts).p_value, 0.1);
}

TEST(RateRatio, SaysWhyItGivesNoTest) {
  EXPECT_EQ(compare({100, 100}, {{50, 9}, {50, 9}, {50, 9}, {50, 9}, {0, 0}}).verdict,
            RateVerdict::few_clusters);
  EXPECT_EQ(compare({100, 0}, std::vector<Sides>(9, {5, 0})).verdict, RateVerdict::few_clusters);
  EXPECT_EQ(compare({10, 100}, std::vector<Sides>(9, {0, 2})).verdict, RateVerdict::few_events);
}

TEST(Shrink, RemovesMostNoiseAndKeepsALargeEffect) {
  Random random(1);
  std::vector<NoisyEstimate> estimates = {{2, 0.04}};
  for (int null = 0; null < 500; ++null) estimates.push_back({0.5 * draw_normal(random), 0.25});
  const std::vector<double> shrunken = shrink(estimates);
  EXPECT_NEAR(shrunken[0], 2, 0.15);
  double squared_error = 0;
  for (std::size_t at = 1; at < shrunken.size(); ++at) squared_error += shrunken[at] * shrunken[at] / 500;
  EXPECT_LT(squared_error, 0.25 / 20);
}

}  // namespace
}  // namespace connote
