#include <gtest/gtest.h>

#include <cmath>

#include "stats/moments.h"
#include "stats/random.h"
#include "stats/split_half.h"

namespace connote {
namespace {

std::vector<double> ones(std::size_t count) { return std::vector<double>(count, 1); }

// The worked example of Fleiss's kappa with 14 raters, 10 subjects and 5 categories.
TEST(Agreement, GivesFleissKappa) {
  const std::vector<std::vector<int>> counts = {
      {0, 0, 0, 0, 14}, {0, 2, 6, 4, 2}, {0, 0, 3, 5, 6}, {0, 3, 9, 2, 0}, {2, 2, 8, 1, 1},
      {7, 7, 0, 0, 0},  {3, 2, 6, 3, 0}, {2, 5, 3, 2, 2}, {6, 5, 2, 1, 0}, {0, 2, 2, 3, 7}};
  std::vector<std::vector<double>> units;
  for (const auto& row : counts) {
    units.emplace_back();
    for (int code = 0; code < 5; ++code) units.back().insert(units.back().end(), row[code], code);
  }
  const AgreementScores scores = Agreement(units, CodeScale::nominal).scores(ones(10));
  EXPECT_NEAR(scores.kappa, 0.210, 5e-4);
  EXPECT_NEAR(scores.pairwise, 0.378, 5e-4);
}

TEST(Agreement, CountsAUnitAsOftenAsItsWeight) {
  const std::vector<std::vector<double>> units = {{1.5, 2, 2}, {4, 3.5}, {1, 5, 3}};
  const std::vector<std::vector<double>> repeated = {{1.5, 2, 2}, {1.5, 2, 2}, {1, 5, 3}};
  for (const CodeScale scale : {CodeScale::nominal, CodeScale::interval}) {
    const AgreementScores weighted = Agreement(units, scale).scores(std::vector{2.0, 0.0, 1.0});
    const AgreementScores plain = Agreement(repeated, scale).scores(ones(3));
    EXPECT_NEAR(weighted.alpha, plain.alpha, 1e-12);
    EXPECT_NEAR(weighted.kappa, plain.kappa, 1e-12);
  }
}

// With noise as large as the signal, the means of k ratings correlate at k / (k + 1).
TEST(SplitHalf, RecoversTheReliabilityOfSimulatedRaters) {
  Random random(1);
  std::vector<std::vector<Judgement>> questions(600);
  for (std::size_t item = 0; item < questions.size(); ++item) {
    const double truth = random.uniform();
    for (int rater = 0; rater < 4; ++rater) questions[item].push_back({{item, truth + random.uniform()}});
  }
  const SplitHalf halves = split_half(questions, CodeScale::interval, 0);
  EXPECT_EQ(halves.items, 600);
  EXPECT_NEAR(halves.pearson.value, 2.0 / 3, 0.04);
  EXPECT_TRUE(halves.pearson.interval->contains(2.0 / 3));
  EXPECT_TRUE(halves.spearman_brown.interval->contains(4.0 / 5));
}

TEST(SplitHalf, RanksTiesAlike) {
  std::vector<std::vector<Judgement>> questions;
  for (const double value : {1, 1, 2, 30, 30, 400}) {
    questions.push_back({{{questions.size(), value}}, {{questions.size(), value}}});
  }
  EXPECT_NEAR(split_half(questions, CodeScale::interval, 0).spearman.value, 1, 1e-12);
  EXPECT_EQ(split_half(questions, CodeScale::nominal, 0).same_majority.value, 1);
}

TEST(Bootstrap, SpansAboutTwoStandardErrorsOfAMean) {
  const auto share_of_odd = [](std::span<const double> weights) {
    Moments odd;
    for (std::size_t unit = 0; unit < weights.size(); ++unit) odd.add(unit % 2, weights[unit]);
    return std::vector{odd.mean};
  };
  const Resampled figure = bootstrap(400, share_of_odd)[0];
  EXPECT_NEAR(figure.value, 0.5, 1e-12);
  EXPECT_NEAR(figure.interval->high - figure.interval->low, 2 * 1.96 * 0.025, 0.01);
  EXPECT_FALSE(bootstrap(4, share_of_odd)[0].interval);
}

}  // namespace
}  // namespace connote
