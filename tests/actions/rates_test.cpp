#include "actions/rates.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "actions/simulated_films.h"
#include "stats/multiple_testing.h"

namespace connote {
namespace {

std::vector<VerbRate> tested_rates(const ActionCounts& counts, std::vector<std::uint32_t> strata = {}) {
  if (strata.empty()) {
    strata.resize(counts.works());
    std::iota(strata.begin(), strata.end(), 0);
  }
  std::vector<VerbRate> rates = verb_rates(counts, counts.verbs_with(1), 0, strata);
  std::erase_if(rates, [](const VerbRate& rate) { return rate.ratio.verdict != RateVerdict::tested; });
  return rates;
}

std::vector<double> q_values(const std::vector<VerbRate>& rates) {
  std::vector<double> p_values(rates.size());
  std::ranges::transform(rates, p_values.begin(), [](const VerbRate& rate) { return rate.ratio.p_value; });
  return benjamini_hochberg(p_values);
}

struct Share {
  double hits = 0;
  double trials = 0;

  void add(bool hit) {
    hits += hit ? 1 : 0;
    ++trials;
  }
  double value() const { return hits / trials; }
};

void expect_calibrated(FilmSimulation films, int runs) {
  Random random(films.works);
  Share false_positives;
  Share runs_with_a_discovery;
  for (int run = 0; run < runs; ++run) {
    const std::vector<VerbRate> rates = tested_rates(films.draw(random));
    for (const VerbRate& rate : rates) false_positives.add(rate.ratio.p_value < 0.05);
    runs_with_a_discovery.add(std::ranges::min(q_values(rates)) < 0.05);
  }
  films.planted_ratio = 3;
  const std::vector<double> first = films.rates(0);
  const std::vector<double> second = films.rates(1);
  Share covered;
  Share found;
  for (int run = 0; run < runs; ++run) {
    const std::vector<VerbRate> rates = tested_rates(films.draw(random));
    const std::vector<double> q = q_values(rates);
    for (std::size_t at = 0; at < rates.size(); ++at) {
      const std::uint32_t verb = rates[at].verb;
      covered.add(rates[at].ratio.interval.contains(first[verb] / second[verb]));
      if (FilmSimulation::planted(verb)) found.add(q[at] < 0.05);
    }
  }
  fmt::print(
      "{} works, habits {}: coverage {:.3f}, false positives {:.3f}, null runs with a discovery {}/{}, "
      "planted found {:.2f}\n",
      films.works, films.film_habit, covered.value(), false_positives.value(), runs_with_a_discovery.hits,
      runs, found.value());
  EXPECT_NEAR(covered.value(), 0.95, 0.02);
  EXPECT_LE(false_positives.value(), 0.06);
  if (films.works > 100) {
    EXPECT_GT(found.value(), 0.95);
  }
}

TEST(VerbRates, AreCalibratedInThirtyFilmsWithStrongHabits) { expect_calibrated({.works = 30}, 20); }

TEST(SlowVerbRates, AreCalibratedInThirtyFilms) {
  for (const double habit : {0.0, 0.7, 1.0}) {
    expect_calibrated({.works = 30, .film_habit = habit, .character_habit = habit}, 200);
  }
}

TEST(SlowVerbRates, AreCalibratedInNineHundredFilms) {
  for (const double habit : {0.0, 0.7, 1.0}) {
    expect_calibrated({.works = 900, .film_habit = habit, .character_habit = habit}, 20);
  }
}

TEST(VerbRates, FindAPlantedEffectInThirtyFilmsAndRankItFirst) {
  Random random(1);
  const std::vector<VerbRate> rates =
      tested_rates(FilmSimulation{.verbs = 39, .planted_ratio = 3}.draw(random));
  const auto top = std::ranges::max_element(rates, {}, &VerbRate::shrunken_ratio);
  EXPECT_EQ(top->verb, 19);
  EXPECT_LT(q_values(rates)[top - rates.begin()], 0.01);
  EXPECT_LT(*top->shrunken_ratio, top->ratio.ratio);
  EXPECT_GT(*top->shrunken_ratio, 2);
}

TEST(VerbRates, DoNotMistakeAGenresVerbForItsLeadsGender) {
  // Romances have four times the women and five times the kisses of other films, by men and women alike.
  Random random(1);
  std::vector<ActionCell> cells;
  std::vector<std::uint32_t> genres;
  for (std::uint32_t work = 0; work < 60; ++work) {
    const bool romance = genres.emplace_back(work % 2) == 1;
    for (const std::uint32_t group : {0, 1}) {
      const double events = (group == 0) == romance ? 400 : 100;
      const auto kisses = static_cast<std::uint32_t>(draw_poisson(random, events * (romance ? 0.05 : 0.01)));
      cells.push_back({0, work, group, kisses});
      cells.push_back({1, work, group, static_cast<std::uint32_t>(events) - kisses});
    }
  }
  const ActionCounts counts(2, 60, {"female", "male"}, cells);
  EXPECT_TRUE(tested_rates(counts)[0].ratio.interval.contains(1));
  EXPECT_TRUE(tested_rates(counts, genres)[0].ratio.interval.contains(1));
  EXPECT_GT(tested_rates(counts, std::vector<std::uint32_t>(60))[0].ratio.interval.low, 1.5);
}

}  // namespace
}  // namespace connote
