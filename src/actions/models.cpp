#include "actions/models.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace connote {
namespace {

template <typename Level>
void add_member(SparseColumns& term, std::map<Level, int>& levels, int row, const Level& level) {
  term.entries.push_back({row, levels.try_emplace(level, levels.size()).first->second});
  term.columns = static_cast<int>(levels.size());
}

std::vector<std::uint32_t> groups_with_events(const ActionCounts& counts,
                                              std::span<const std::uint32_t> verbs) {
  std::set<std::uint32_t> groups;
  for (const std::uint32_t verb : verbs) {
    for (const ActionCell& cell : counts.of_verb(verb)) groups.insert(cell.group);
  }
  return {groups.begin(), groups.end()};
}

}  // namespace

// No term joins a verb or a group to a film, so the table is a crossing of their pairs with the films.
ActionStudy::ActionStudy(const ActionCounts& counts, std::span<const std::uint32_t> verbs,
                         std::span<const FilmControls> films)
    : verbs_(verbs.begin(), verbs.end()), groups_(groups_with_events(counts, verbs)) {
  PoissonModel& model = controls_only_;
  model.counts.resize(verbs_.size() * groups_.size());
  std::vector<double> of_films(films.size());
  for (int verb = 0; verb < std::ssize(verbs); ++verb) {
    for (const ActionCell& cell : counts.of_verb(verbs[verb])) {
      const auto group = static_cast<int>(std::ranges::find(groups_, cell.group) - groups_.begin());
      model.counts[row(verb, group)] += cell.count;
      of_films[cell.work] += cell.count;
      model.crossing.log_factorials += std::lgamma(cell.count + 1.0);
    }
  }
  add_films(films, of_films);
  model.offsets.resize(model.counts.size());
}

void ActionStudy::add_films(std::span<const FilmControls> films, std::span<const double> counts) {
  SparseColumns genres;
  SparseColumns years;
  std::map<std::string, int> genre_levels;
  std::map<int, int> year_levels;
  for (std::size_t work = 0; work < films.size(); ++work) {
    const FilmControls& film = films[work];
    if (!film.included) continue;
    const int at = static_cast<int>(controls_only_.counts.size());
    controls_only_.counts.push_back(counts[work]);
    ++controls_only_.crossing.strata;
    for (const std::string& genre : film.genres) add_member(genres, genre_levels, at, genre);
    if (film.year) add_member(years, year_levels, at, *film.year);
  }
  if (genres.columns > 1) controls_only_.random.push_back(std::move(genres));
  if (years.columns > 1) controls_only_.random.push_back(std::move(years));
}

// The fixed effects start with those of the groups after the first: one each, or one for each verb.
// The verbs' own effects, or else the intercept, follow.
PoissonFit ActionStudy::fit(ActionModel kind) const {
  PoissonModel model = controls_only_;
  const int verbs = static_cast<int>(verbs_.size());
  const int groups = static_cast<int>(groups_.size());
  const bool fixed_verbs = kind >= ActionModel::fixed_verbs;
  const bool interaction = kind == ActionModel::interaction;
  const int contrasts = kind == ActionModel::null ? 0 : (groups - 1) * (interaction ? verbs : 1);
  model.fixed.columns = contrasts + (fixed_verbs ? verbs : 1);
  SparseColumns random_verbs{verbs};
  for (int verb = 0; verb < verbs; ++verb) {
    for (int group = 0; group < groups; ++group) {
      const int at = row(verb, group);
      if (contrasts > 0 && group > 0) {
        model.fixed.entries.push_back({at, (interaction ? verb * (groups - 1) : 0) + group - 1});
      }
      model.fixed.entries.push_back({at, contrasts + (fixed_verbs ? verb : 0)});
      random_verbs.entries.push_back({at, verb});
    }
  }
  if (!fixed_verbs) model.random.insert(model.random.begin(), std::move(random_verbs));
  return fit_poisson_model(model);
}

std::vector<VerbInteraction> ActionStudy::interactions(const PoissonFit& fixed_verbs,
                                                       const PoissonFit& interaction) const {
  const std::vector<double>& counts = controls_only_.counts;
  std::vector<VerbInteraction> interactions;
  for (int verb = 0; verb < std::ssize(verbs_); ++verb) {
    for (int group = 1; group < std::ssize(groups_); ++group) {
      Coefficient coefficient = interaction.fixed[interactions.size()];
      coefficient.estimate -= fixed_verbs.fixed[group - 1].estimate;
      interactions.push_back({verbs_[verb], groups_[group], groups_[0], counts[row(verb, group)],
                              counts[row(verb, 0)], coefficient});
    }
  }
  return interactions;
}

}  // namespace connote
