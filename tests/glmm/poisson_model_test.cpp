#include "glmm/fit/poisson_model.h"

#include <gtest/gtest.h>

#include "stats/draws.h"

namespace connote {
namespace {

// An intercept and a column for each group but the first.
PoissonModel groups(const std::vector<std::pair<int, double>>& group_and_count) {
  PoissonModel model;
  for (const auto& [group, count] : group_and_count) {
    const int row = static_cast<int>(model.counts.size());
    model.counts.push_back(count);
    model.offsets.push_back(0);
    model.fixed.entries.push_back({row, 0});
    if (group > 0) model.fixed.entries.push_back({row, group});
    model.fixed.columns = std::max(model.fixed.columns, group + 1);
  }
  return model;
}

TEST(PoissonModel, KeepsTheOtherEstimatesWhenAGroupHasOnlyZeros) {
  const PoissonFit fit = fit_poisson_model(groups({{0, 3}, {0, 5}, {1, 0}, {1, 0}, {2, 12}}));
  EXPECT_TRUE(fit.converged);
  EXPECT_EQ(fit.fixed[1].state, CoefficientState::separated);
  EXPECT_NEAR(fit.fixed[0].estimate, std::log(4), 1e-4);
  EXPECT_NEAR(fit.fixed[2].estimate, std::log(3), 1e-4);
  EXPECT_NEAR(fit.fixed[2].std_error, std::sqrt(1.0 / 8 + 1.0 / 12), 1e-4);
  EXPECT_EQ(fit.parameters, 3);
}

TEST(PoissonModel, EstimatesNoContrastWithAReferenceOfOnlyZeros) {
  for (const Coefficient& coefficient : fit_poisson_model(groups({{0, 0}, {1, 4}, {2, 9}})).fixed) {
    EXPECT_EQ(coefficient.state, CoefficientState::separated);
  }
}

TEST(PoissonModel, FindsSeparationByANumericColumn) {
  PoissonModel model = groups({{0, 0}, {0, 0}, {0, 6}, {0, 8}});
  model.fixed.columns = 2;
  for (int row = 0; row < 4; ++row) model.fixed.entries.push_back({row, 1, std::min(row - 2.0, 0.0)});
  const PoissonFit fit = fit_poisson_model(model);
  EXPECT_NEAR(fit.fixed[0].estimate, std::log(7), 1e-4);
  EXPECT_EQ(fit.fixed[1].state, CoefficientState::separated);
}

TEST(PoissonModel, RecoversSixThousandFixedEffectsWithTheirErrors) {
  Random random(1);
  std::vector<std::pair<int, double>> cells;
  cells.reserve(6000);
  for (int group = 0; group < 6000; ++group) cells.emplace_back(group, 1 + random.below(500));
  const PoissonFit fit = fit_poisson_model(groups(cells));
  for (int group = 1; group < 6000; ++group) {
    ASSERT_NEAR(fit.fixed[group].estimate, std::log(cells[group].second / cells[0].second), 1e-4);
    ASSERT_NEAR(fit.fixed[group].std_error, std::sqrt(1 / cells[group].second + 1 / cells[0].second), 1e-4);
  }
}

// Verbs in two genders, by films that each have two genres.
constexpr int kVerbRows = 24;
constexpr int kFilms = 10;
constexpr int kGenres = 5;

void add_verb_terms(PoissonModel& model, int row, int verb_row) {
  model.fixed.entries.push_back({row, 0});
  if (verb_row % 2 == 1) model.fixed.entries.push_back({row, 1});
  model.random[0].entries.push_back({row, verb_row / 2});
}

void add_film_terms(PoissonModel& model, int row, int film) {
  model.random[1].entries.push_back({row, film % kGenres});
  model.random[1].entries.push_back({row, (film + 1 + film / kGenres) % kGenres});
  model.offsets[row] = film / 10.0;
}

PoissonModel empty_model(int rows) {
  return {std::vector<double>(rows), std::vector<double>(rows), {2}, {{kVerbRows / 2}, {kGenres}}};
}

TEST(PoissonModel, FitsACrossingFromItsMarginsAsFromItsCells) {
  Random random(2);
  PoissonModel cells = empty_model(kVerbRows * kFilms);
  PoissonModel margins = empty_model(kVerbRows + kFilms);
  margins.crossing.strata = kFilms;
  for (int film = 0; film < kFilms; ++film) add_film_terms(margins, kVerbRows + film, film);
  for (int verb_row = 0; verb_row < kVerbRows; ++verb_row) {
    add_verb_terms(margins, verb_row, verb_row);
    for (int film = 0; film < kFilms; ++film) {
      const int cell = verb_row * kFilms + film;
      add_verb_terms(cells, cell, verb_row);
      add_film_terms(cells, cell, film);
      const double count = cells.counts[cell] =
          draw_poisson(random, (1 + verb_row) * (1 + film % kGenres) / 30.0);
      margins.counts[verb_row] += count;
      margins.counts[kVerbRows + film] += count;
      margins.crossing.log_factorials += std::lgamma(count + 1);
    }
  }
  const PoissonFit expected = fit_poisson_model(cells);
  const PoissonFit fit = fit_poisson_model(margins);
  EXPECT_NEAR(fit.log_likelihood, expected.log_likelihood, 1e-6);
  for (const int at : {0, 1}) {
    EXPECT_GT(expected.standard_deviations[at], 0.1);
    EXPECT_NEAR(fit.standard_deviations[at], expected.standard_deviations[at], 1e-4);
    EXPECT_NEAR(fit.fixed[at].estimate, expected.fixed[at].estimate, 1e-4);
    EXPECT_NEAR(fit.fixed[at].std_error, expected.fixed[at].std_error, 1e-4);
  }
}

}  // namespace
}  // namespace connote
