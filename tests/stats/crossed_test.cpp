#include "stats/crossed.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "stats/draws.h"
#include "stats/jackknife.h"

namespace connote {
namespace {

// Twelve people in fifteen documents, by formulas that crossed_reference.R shares.
std::array<CrossedSample, 2> reference_sides(Weighting weighting, Profiles& profiles) {
  std::array<CrossedSample, 2> sides = {{{.weighting = weighting}, {.weighting = weighting}}};
  for (std::uint32_t at = 0; at < 150; ++at) {
    const std::uint32_t person = (at * at + at / 7) % 12;
    const std::uint32_t document = (at * 7 + at / 11) % 10 + 5 * (person % 2);
    const double value = std::sin(at) + std::cos(person * 2.0) + 3 * std::sin(document * 3.0);
    sides[person % 2].totals.push_back({person, document, value, 1, at});
    // A party, an outlet, and a topic whose last level is in one document alone.
    profiles.push_back({person % 3, 3 + document % 4, 7 + document / 7});
  }
  return sides;
}

TEST(Crossed, MatchesTheTwoWayJackknifeOfSandwichInR) {
  const std::array<std::array<double, 4>, 2> expected = {
      {{-0.135349290, 0.829098770, 0.167536710, 0.420793606},
       {-0.050338784, 0.861730163, 0.134855257, 0.433661552}}};
  for (const Weighting weighting : {Weighting::people, Weighting::observations}) {
    Profiles profiles;
    const auto [first, second] = reference_sides(weighting, profiles);
    const Estimate plain = crossed_difference(first, second);
    const Estimate adjusted = adjusted_difference(first, second, profiles);
    const std::array given = {plain.value, plain.uncertainty.value().std_error, adjusted.value,
                              adjusted.uncertainty.value().std_error};
    for (std::size_t at = 0; at < given.size(); ++at)
      EXPECT_NEAR(given[at], expected[static_cast<int>(weighting)][at], 1e-7);
  }
}

TEST(Crossed, AControlThatTellsTheSidesApartLeavesNoDifference) {
  Profiles profiles;
  auto [first, second] = reference_sides(Weighting::people, profiles);
  for (CrossedTotal& total : first.totals) total.profile = 0;
  for (CrossedTotal& total : second.totals) total.profile = 1;
  EXPECT_TRUE(std::isnan(adjusted_difference(first, second, {{0}, {1}}).value));
  first.totals[0].profile = 1;
  const Estimate of_one = adjusted_difference(first, second, {{0}, {1}});
  EXPECT_FALSE(std::isnan(of_one.value));
  EXPECT_FALSE(of_one.uncertainty);
}

TEST(Crossed, PeopleWithADocumentEachGiveTheTInterval) {
  CrossedSample sample;
  std::vector<ClusterTotal> means;
  for (std::uint64_t at = 0; at < 9; ++at) {
    sample.totals.push_back({at, at, (at + 1) * std::sin(at), at + 1.0});
    means.push_back({at, std::sin(at), 1});
  }
  EXPECT_NEAR(crossed_mean(sample).uncertainty.value().interval.low,
              cluster_mean(means).uncertainty.value().interval.low, 1e-9);
}

TEST(Crossed, FourPeopleGiveNoIntervalHoweverManyTheirDocuments) {
  CrossedSample sample;
  for (std::uint64_t at = 0; at < 400; ++at) sample.totals.push_back({at % 4, at, std::sin(at), 1});
  EXPECT_FALSE(crossed_mean(sample).uncertainty);
}

TEST(Crossed, ASmallPartAgainstTheWholeGivesNearlyTheExactComparison) {
  Random random(3);
  for (const Weighting weighting : {Weighting::people, Weighting::observations}) {
    CrossedSample whole = {.weighting = weighting};
    std::array<CrossedSample, 2> sides = {whole, whole};
    for (std::uint64_t at = 0; at < 20000; ++at) {
      const auto person = static_cast<std::uint64_t>(std::pow(3000, random.uniform()));
      whole.totals.push_back(
          {person, at / 5, std::sin(person) + std::cos(at / 5 * 7 % 1000) + draw_normal(random), 1});
      sides[at >= 100].totals.push_back(whole.totals.back());
    }
    const CrossedWhole::Rest rest = CrossedWhole(whole).without(sides[0]).value();
    const Estimate exact = crossed_difference(sides[0], sides[1]);
    EXPECT_NEAR(rest.difference.value, exact.value, 1e-9);
    const Interval interval = exact.uncertainty.value().interval;
    EXPECT_NEAR(rest.difference.uncertainty.value().interval.high, interval.high,
                0.01 * (interval.high - interval.low));
    EXPECT_FALSE(CrossedWhole(whole).without(sides[1]));
  }
}

struct Rates {
  double false_positives = 0;
  double by_documents = 0;  // The same, with documents as the only unit.
  double found = 0;
};

// People whose mentions follow Zipf's law, in documents of about four. Scores vary by 0.15 between people,
// 0.1 between documents and 0.4 between mentions. The halves are drawn at random, and the planted gap is 0.1.
Rates simulate(std::size_t people, Weighting weighting, bool controls, int runs) {
  Random random(people);
  const std::size_t documents = 5 * people;
  Rates rates;
  for (int run = 0; run < runs; ++run) {
    std::vector<double> moods(documents);
    for (double& mood : moods) mood = 0.1 * draw_normal(random);
    std::vector<std::size_t> ranks = random.sample(people, people);
    std::array<CrossedSample, 2> sides = {{{.weighting = weighting}, {.weighting = weighting}}};
    std::array<std::vector<ClusterTotal>, 2> pooled;
    for (std::size_t person = 0; person < people; ++person) {
      const double own = 0.15 * draw_normal(random);
      for (const std::size_t document : random.sample(documents, 4 * people / (ranks[person] + 1))) {
        const double count = 1.0 + random.below(5);
        const double sum = count * (own + moods[document]) + std::sqrt(count) * 0.4 * draw_normal(random);
        sides[person % 2].totals.push_back(
            {person, document, sum, count, static_cast<std::uint32_t>(person % 3 * 2 + document % 2)});
        pooled[person % 2].push_back({document, sum, count});
      }
    }
    const Estimate gap =
        controls ? adjusted_difference(sides[0], sides[1], {{0, 3}, {0, 4}, {1, 3}, {1, 4}, {2, 3}, {2, 4}})
                 : crossed_difference(sides[0], sides[1]);
    rates.false_positives += (gap.uncertainty.value().p_value < 0.05) / static_cast<double>(runs);
    rates.found += (gap.uncertainty.value().interval.low + 0.1 > 0) / static_cast<double>(runs);
    rates.by_documents += (cluster_mean_difference(pooled[0], pooled[1]).uncertainty.value().p_value < 0.05) /
                          static_cast<double>(runs);
  }
  return rates;
}

TEST(Crossed, RandomHalvesOfZipfSizedPeopleSeldomDiffer) {
  const Rates rates = simulate(60, Weighting::people, false, 600);
  EXPECT_NEAR(rates.false_positives, 0.05, 0.02);
  EXPECT_GT(rates.by_documents, 0.3);
}

TEST(SlowCrossed, Calibration) {
  for (const Weighting weighting : {Weighting::people, Weighting::observations}) {
    for (const auto& [people, controls] : {std::pair(12, false), {60, false}, {60, true}, {200, false}}) {
      const Rates rates = simulate(people, weighting, controls, 2000);
      fmt::print(
          "{} people by {}{}: false positives {:.3f}, by documents alone {:.3f}, planted found {:.3f}\n",
          people, weighting == Weighting::people ? "people" : "mentions", controls ? " with controls" : "",
          rates.false_positives, rates.by_documents, rates.found);
      EXPECT_LE(rates.false_positives, 0.06);
    }
  }
}

}  // namespace
}  // namespace connote
