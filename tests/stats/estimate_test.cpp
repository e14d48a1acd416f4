#include "stats/estimate.h"

#include <gmock/gmock.h>

#include <cmath>

#include "stats/agreement.h"
#include "stats/multiple_testing.h"
#include "stats/random.h"

namespace connote {
namespace {

using testing::NanSensitiveDoubleNear;
using testing::Pointwise;

TEST(WilsonInterval, MatchesNewcombesExamples) {
  EXPECT_NEAR(wilson_interval(81, 263).low, 0.2553, 1e-4);
  EXPECT_NEAR(wilson_interval(81, 263).high, 0.3662, 1e-4);
  EXPECT_NEAR(wilson_interval(0, 20).low, 0, 1e-12);
  EXPECT_NEAR(wilson_interval(0, 20).high, 0.1611, 1e-4);
}

TEST(MultipleTesting, AdjustsInPlaceAndSkipsMissingTests) {
  const std::vector<double> p = {0.04, NAN, 0.01, 0.03, 0.6};
  EXPECT_THAT(benjamini_hochberg(p), Pointwise(NanSensitiveDoubleNear(1e-12),
                                               std::vector<double>{0.16 / 3, NAN, 0.04, 0.16 / 3, 0.6}));
  EXPECT_THAT(holm(p),
              Pointwise(NanSensitiveDoubleNear(1e-12), std::vector<double>{0.09, NAN, 0.04, 0.09, 0.6}));
}

TEST(KrippendorffAlpha, MatchesKrippendorffsExampleWithMissingCodes) {
  const std::vector<std::vector<int>> units = {{1, 1, 1},    {2, 2, 3, 2}, {3, 3, 3, 3}, {3, 3, 3, 3},
                                               {2, 2, 2, 2}, {1, 2, 3, 4}, {4, 4, 4, 4}, {1, 1, 2, 1},
                                               {2, 2, 2, 2}, {5, 5, 5},    {1, 1},       {3}};
  EXPECT_NEAR(*krippendorff_alpha(units), 0.743, 5e-4);
  EXPECT_NEAR(*krippendorff_alpha(units, CodeScale::interval), 0.849, 5e-4);
}

TEST(KrippendorffAlpha, IsUndefinedWhenAllCodesAreTheSame) {
  const std::vector<std::vector<int>> units = {{1, 1}, {1, 1}, {0}};
  EXPECT_FALSE(krippendorff_alpha(units));
}

TEST(Random, FollowsTheEngineThatTheStandardFixes) {
  Random random(5489);
  for (int draw = 1; draw < 10000; ++draw) random.uniform();
  EXPECT_EQ(random.below(1000000), 9981545732273789042ULL % 1000000);
}

TEST(Random, SamplesEveryPositionEquallyOftenAndNoneTwice) {
  Random random(1);
  std::vector<int> drawn(5);
  for (int run = 0; run < 5000; ++run) {
    const std::vector<std::size_t> sample = random.sample(5, 2);
    ASSERT_NE(sample[0], sample[1]);
    for (const std::size_t position : sample) ++drawn[position];
  }
  for (const int count : drawn) EXPECT_NEAR(count, 2000, 120);
  EXPECT_THAT(random.sample(3, 10), testing::UnorderedElementsAre(0, 1, 2));
}

}  // namespace
}  // namespace connote
