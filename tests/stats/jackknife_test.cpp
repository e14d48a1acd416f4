#include "stats/jackknife.h"

#include <gtest/gtest.h>

#include <array>

#include "stats/draws.h"

namespace connote {
namespace {

std::vector<ClusterTotal> singletons(std::span<const double> values, std::uint64_t first_cluster = 0) {
  std::vector<ClusterTotal> totals;
  totals.reserve(values.size());
  for (const double value : values) totals.push_back({first_cluster++, value, 1});
  return totals;
}

// Student's sleep data, whose t-tests are in every textbook.
constexpr std::array kFirstDrug = {0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0};
constexpr std::array kSecondDrug = {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};

TEST(ClusterMean, IsTheTIntervalWhenEachClusterHasOneObservation) {
  const Estimate mean = cluster_mean(singletons(kFirstDrug));
  EXPECT_NEAR(mean.value, 0.75, 1e-12);
  EXPECT_NEAR(mean.uncertainty->interval.low, -0.5297804, 1e-6);
  EXPECT_NEAR(mean.uncertainty->interval.high, 2.0297804, 1e-6);
}

TEST(ClusterMean, GivesNoIntervalBelowFiveClustersHoweverManyObservations) {
  const std::vector<ClusterTotal> totals = {{3, 10, 50}, {1, 5, 50}, {2, 0, 50},
                                            {3, 5, 50},  {4, 5, 50}, {9, 0, 0}};
  const Estimate mean = cluster_mean(totals);
  EXPECT_DOUBLE_EQ(mean.value, 0.1);
  EXPECT_EQ(mean.clusters, 4);
  EXPECT_FALSE(mean.uncertainty);
  EXPECT_TRUE(std::isnan(cluster_mean({}).value));
}

TEST(ClusterMeanDifference, IsThePairedTestWhenAllClustersAreShared) {
  const Estimate difference = cluster_mean_difference(singletons(kFirstDrug), singletons(kSecondDrug));
  EXPECT_NEAR(difference.uncertainty->interval.low, -2.4598858, 1e-6);
  EXPECT_NEAR(difference.uncertainty->p_value, 0.002833, 1e-6);
}

TEST(ClusterMeanDifference, IsWelchsTestWhenNoneIs) {
  const Estimate difference = cluster_mean_difference(singletons(kFirstDrug), singletons(kSecondDrug, 10));
  EXPECT_NEAR(difference.uncertainty->degrees_of_freedom, 17.776, 1e-3);
  EXPECT_NEAR(difference.uncertainty->interval.low, -3.3654832, 1e-6);
}

ClusterTotal draw_cluster(Random& random, std::uint64_t cluster, double habit) {
  const auto count = static_cast<double>(1 + random.below(12));
  return {cluster, count * habit + std::sqrt(count) * draw_normal(random), count};
}

class Coverage : public testing::TestWithParam<int> {};

TEST_P(Coverage, IsNominalWithUnequalClustersThatPartlyOverlap) {
  constexpr int kRuns = 3000;
  const int clusters = GetParam();
  Random random(clusters);
  double means = 0;
  double differences = 0;
  for (int run = 0; run < kRuns; ++run) {
    std::vector<ClusterTotal> first;
    std::vector<ClusterTotal> second;
    for (int cluster = 0; cluster < 2 * clusters; ++cluster) {
      const double habit = 0.5 * draw_normal(random);
      if (cluster < clusters) first.push_back(draw_cluster(random, cluster, habit));
      if (cluster >= clusters / 2) second.push_back(draw_cluster(random, cluster, habit));
    }
    means += cluster_mean(first).uncertainty->interval.contains(0);
    differences += cluster_mean_difference(first, second).uncertainty->interval.contains(0);
  }
  EXPECT_NEAR(means / kRuns, 0.95, 0.02);
  EXPECT_NEAR(differences / kRuns, 0.95, 0.02);
}

INSTANTIATE_TEST_SUITE_P(Clusters, Coverage, testing::Values(5, 12, 40));

}  // namespace
}  // namespace connote
