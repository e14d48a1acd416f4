#include "glmm/formula/diagnosis.h"

#include <fmt/ranges.h>

#include "stats/distributions.h"

namespace connote {
namespace {

constexpr std::size_t kNamesShown = 5;
// At this ratio of variances, a test at the 5% level rejects 7% of true nulls.
constexpr double kOverdispersed = 1.2;
constexpr double kDispersionLevel = 0.01;

// "a, b and 7 more", or nothing if no coefficient is in that state.
std::string names_in_state(const Design& design, const PoissonFit& fit, CoefficientState state) {
  std::vector<std::string_view> names;
  for (std::size_t column = 0; column < fit.fixed.size(); ++column) {
    if (fit.fixed[column].state == state) names.push_back(design.fixed_names[column]);
  }
  if (names.size() <= kNamesShown) return fmt::to_string(fmt::join(names, ", "));
  return fmt::format("{} and {} more", fmt::join(names.begin(), names.begin() + kNamesShown, ", "),
                     names.size() - kNamesShown);
}

bool is_overdispersed(const Dispersion& dispersion) {
  return dispersion.degrees_of_freedom >= 1 &&
         dispersion.pearson > kOverdispersed * dispersion.degrees_of_freedom &&
         chi_squared_p_value(dispersion.pearson, dispersion.degrees_of_freedom) < kDispersionLevel;
}

}  // namespace

std::vector<std::string> diagnose(const Design& design, const PoissonFit& fit) {
  std::vector<std::string> notes;
  if (!fit.converged) {
    notes.emplace_back(
        "The fit did not converge, so do not report these numbers. Leave out a random term that has few "
        "groups "
        "or repeats another, pool rare levels, or look for extreme counts.");
  }
  if (const std::string names = names_in_state(design, fit, CoefficientState::separated); !names.empty()) {
    notes.push_back(fmt::format(
        "Separation: there is no finite estimate of {}, because the counts of a level, or of the reference "
        "level, are all zero. The other estimates hold. Pool or drop such levels, or make the term random, "
        "as "
        "in (1|verb:gender).",
        names));
  }
  if (const std::string names = names_in_state(design, fit, CoefficientState::aliased); !names.empty()) {
    notes.push_back(
        fmt::format("Redundant columns: {} left out, as earlier terms already say the same or the table has "
                    "no such rows. "
                    "Remove one of the terms that overlap.",
                    names));
  }
  for (std::size_t term = 0; term < fit.standard_deviations.size(); ++term) {
    if (fit.standard_deviations[term] > 0) continue;
    notes.push_back(fmt::format(
        "Singular fit: the groups of {0} differ no more than chance and the other terms explain, so their "
        "standard deviation is 0. The other estimates hold, and leaving out (1|{0}) gives the same ones.",
        design.random_names[term]));
  }
  if (fit.dispersion && is_overdispersed(*fit.dispersion)) {
    notes.push_back(
        fmt::format("Overdispersion: the counts vary {:.1f} times as much as a Poisson model allows, so the "
                    "standard errors "
                    "are too small. Add a random intercept for what the rows share, such as (1|work), or for "
                    "a column that "
                    "numbers the rows.",
                    fit.dispersion->pearson / fit.dispersion->degrees_of_freedom));
  }
  return notes;
}

}  // namespace connote
