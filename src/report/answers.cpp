#include "report/answers.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "analysis/actions.h"
#include "analysis/portrayal.h"
#include "analysis/roster.h"
#include "connote/error.h"
#include "report/side_by_side.h"

namespace connote {
namespace {

constexpr std::size_t kMostLevels = 25;
constexpr std::size_t kMostNodes = 30;
constexpr std::size_t kMostInCast = 20;
constexpr std::size_t kDescriptors = 10;
constexpr int kVerbsPerRole = 20;

void ask_people(const ReportScope& scope, ReportAnswers& answers) {
  answers.people = answer_of(people_table(scope.scorer, {scope.question(), scope.options.top}), "people");
}

void ask_levels(const ReportScope& scope, ReportAnswers& answers) {
  if (!scope.by) return;
  Answer& levels = answers.levels;
  levels = answer_of(people_table(scope.scorer, {scope.question(), scope.options.top, qualified(*scope.by)}),
                     "people");
  if (scope.levels.size() <= kMostLevels) return;
  const std::set<std::string> kept(scope.levels.begin(), scope.levels.begin() + kMostLevels);
  const std::string column = level_column(levels);
  std::erase_if(levels.rows, [&](const Json& row) { return !kept.contains(levels.text(row, column)); });
  levels.notes.push_back(fmt::format("Of the {} values of {}, the report has the {} with the most documents.",
                                     scope.levels.size(), scope.by->name, kMostLevels));
}

void ask_periods(const ReportScope& scope, ReportAnswers& answers) {
  if (!scope.period) return;
  answers.periods = answer_of(
      series_table(scope.scorer, {scope.question(), scope.options.top, qualified(*scope.period)}), "series");
}

void ask_cast(const ReportScope& scope, ReportAnswers& answers) {
  if (scope.works != 1) return;
  Scorer scorer = scope.scorer;
  scorer.replace({"mentions", "events", "quoted_words"});
  answers.cast = answer_of(people_table(scorer, {scope.question(), scope.top(kMostInCast)}), "people");
}

void ask_sections(const ReportScope& scope, ReportAnswers& answers) {
  if (!scope.has_sections) return;
  Scorer scorer = scope.scorer;
  scorer.replace({"mentions"});
  Answer& sections = answers.sections;
  sections =
      answer_of(series_table(scorer, {scope.question(), scope.top(kMostInCast), "place.section"}), "series");
  if (!scope.options.no_text) return;
  const auto title = std::ranges::find(sections.columns, "section_title") - sections.columns.begin();
  for (Json& row : sections.rows) row[title] = nullptr;
}

void ask_descriptors(const ReportScope& scope, ReportAnswers& answers) {
  answers.descriptors =
      answer_of(descriptor_table(scope.corpus, {scope.options.filters, {}, scope.options.top, kDescriptors}),
                "describe");
}

void ask_power_network(const ReportScope& scope, ReportAnswers& answers) {
  const Network graph =
      network_tables(scope.scorer, {scope.question(), NetworkKind::power, scope.top(kMostNodes)});
  answers.power_nodes = answer_of(graph.nodes, "network power");
  answers.power_edges = answer_of(graph.edges, "network power");
}

void ask_action_network(const ReportScope& scope, ReportAnswers& answers) {
  const Network graph =
      network_tables(scope.scorer, {scope.question(), NetworkKind::actions, scope.top(kMostNodes)});
  answers.action_edges = answer_of(graph.edges, "network events");
}

void ask_genders(const ReportScope& scope, ReportAnswers& answers) {
  CompareOptions options = {scope.question()};
  options.subjects = {.names = {"female", "male"}, .group = "gender"};
  const Roster groups(scope.corpus, scope.selection, {.group = "gender"});
  const auto is_there = [&](const std::string& name) {
    return std::ranges::count(groups.subjects(), name, &Subject::name) > 0;
  };
  if (std::ranges::all_of(options.subjects.names, is_there))
    answers.genders = answer_of(comparison_table(scope.scorer, options), "compare");
}

void ask_actions(const ReportScope& scope, ReportAnswers& answers) {
  const ActionsOptions options = {.table = ActionsTable::presence, .filters = scope.options.filters};
  std::optional<ActionSample> sample;
  try {
    sample.emplace(read_action_sample(scope.corpus, options));
  } catch (const InputError& nothing_to_count) {
    answers.verbs.notes = {nothing_to_count.what()};
    return;
  }
  answers.presence = answer_of(presence_table(*sample, options.method), "actions presence");
  answers.conduct = answer_of(conduct_table(*sample, options.method), "actions conduct");
  Answer& verbs = answers.verbs = answer_of(rates_table(*sample, options), "actions verbs");
  std::map<std::string, int> room = {{"agent", kVerbsPerRole}, {"patient", kVerbsPerRole}};
  std::erase_if(verbs.rows, [&](const Json& row) { return room[verbs.text(row, "role")]-- <= 0; });
}

}  // namespace

std::string level_column(const Answer& split) { return std::ranges::find(split.columns, "documents")[-1]; }

ReportAnswers answer_all(const ReportScope& scope) {
  ReportAnswers answers;
  // Each fills its own members, and the slowest come first.
  const std::array questions = {ask_actions, ask_levels,         ask_periods,       ask_genders,
                                ask_people,  ask_action_network, ask_power_network, ask_descriptors,
                                ask_cast,    ask_sections};
  run_side_by_side(column_of(
      questions, [&](auto ask) { return std::function<void()>([&, ask] { ask(scope, answers); }); }));
  return answers;
}

void to_json(Json& json, const ReportAnswers& answers) {
  json = Json::object();
  json["people"] = answers.people;
  json["levels"] = answers.levels;
  json["periods"] = answers.periods;
  json["cast"] = answers.cast;
  json["sections"] = answers.sections;
  json["descriptors"] = answers.descriptors;
  json["powerNodes"] = answers.power_nodes;
  json["powerEdges"] = answers.power_edges;
  json["actionEdges"] = answers.action_edges;
  json["genders"] = answers.genders;
  json["presence"] = answers.presence;
  json["conduct"] = answers.conduct;
  json["verbs"] = answers.verbs;
}

}  // namespace connote
