#include "frames/power_rankings.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "connote/error.h"
#include "connote/people.h"
#include "read/table.h"
#include "table/cells.h"

namespace connote {
namespace {

// Field et al.'s limits, for ratings from 1 to 7.
constexpr double kWidestDisagreement = 2;
constexpr double kFewestRatedVerbs = 3;

// The ratings that each name got at each step, which is known by its filter.
using Rankings = std::map<std::string, std::map<std::string, std::vector<double>>>;

Rankings read_rankings(const std::filesystem::path& path) {
  const TextTable table = read_table(path);
  const std::size_t entity = table.column({"entity", "name", "entity_id"});
  const std::size_t power = table.column({"power"});
  const auto where = table.find_column({"where"});
  Rankings rankings;
  for (const TextTable::Row& row : table.rows) {
    const std::optional<double> rating = parse_number(row.cells[power]);
    if (!rating || row.cells[entity].empty()) {
      throw InputError(table.place(row) + ": each row needs an entity, and a number for its power.");
    }
    rankings[where ? row.cells[*where] : ""][row.cells[entity]].push_back(*rating);
  }
  return rankings;
}

// The cells of each row of people(), by entity id and column.
using Scores = std::map<std::string, std::map<std::string, std::string>>;

Scores scores_of(const Study& study, const PeopleOptions& question) {
  const Table table = people(study, question);
  const std::vector<std::string> names = column_names(table);
  Scores scores;
  for_each_row(table, [&](std::span<const Cell> cells) {
    std::map<std::string, std::string> row;
    for (std::size_t at = 0; at < cells.size(); ++at) row[names[at]] = cell_text(cells[at]);
    scores[row.at("entity_id")] = row;
  });
  return scores;
}

Scores everyone(const Study& study, const std::string& where, const std::filesystem::path& lexicon) {
  PeopleOptions question = {.top = 0};
  if (!where.empty()) question.filters.where = {where};
  question.subjects.type = TypeChoice::all;
  question.scoring = {.dimensions = {lexicon.empty() ? "frame_power" : "power"}, .lexicon = lexicon};
  return scores_of(study, question);
}

// Names are looked up in the whole study, so a misspelt one is refused and one that a step lacks is not.
std::string id_of(const Study& study, const std::string& name) {
  PeopleOptions question;
  question.subjects.names = {name};
  question.scoring.dimensions = {"power"};
  const Scores found = scores_of(study, question);
  if (found.size() == 1) return found.begin()->first;
  throw InputError(fmt::format("\"{}\" names {} entities. Give its entity_id.", name, found.size()));
}

double number(const std::string& cell) { return parse_number(cell).value_or(0); }

}  // namespace

std::vector<std::vector<RankedEntity>> ranked_entities(const EvaluateFramesOptions& options,
                                                       std::vector<std::string>& notes) {
  const Rankings rankings = read_rankings(options.rankings);
  const Study study(options.study);
  std::vector<std::vector<RankedEntity>> steps;
  std::map<std::string, std::size_t> numbers;
  std::size_t disputed = 0;
  std::size_t rare = 0;
  for (const auto& [where, entities] : rankings) {
    std::vector<RankedEntity>& step = steps.emplace_back();
    Scores by_heads = everyone(study, where, {});
    Scores by_lexicon = everyone(study, where, options.sap);
    for (const auto& [name, ratings] : entities) {
      if (std::ranges::max(ratings) - std::ranges::min(ratings) > kWidestDisagreement) {
        ++disputed;
        continue;
      }
      const std::string id = id_of(study, name);
      if (number(by_lexicon[id]["power_n"]) < kFewestRatedVerbs) {
        ++rare;
        continue;
      }
      step.push_back({numbers.emplace(id, numbers.size()).first->second,
                      std::reduce(ratings.begin(), ratings.end()) / static_cast<double>(ratings.size()),
                      number(by_heads[id]["frame_power"]), number(by_lexicon[id]["power"]),
                      number(by_heads[id]["mentions"])});
    }
  }
  notes.push_back(fmt::format(
      "Table 4 leaves out entities whose ratings differ by more than {} ({}), and those with fewer than {} "
      "verbs that the lexicon rates ({}).",
      kWidestDisagreement, disputed, kFewestRatedVerbs, rare));
  return steps;
}

}  // namespace connote
