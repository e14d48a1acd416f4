#include "report/answers.h"

#include <fmt/ranges.h>

#include "actions/tables.h"
#include "connote/error.h"
#include "parallel/in_parallel.h"
#include "questions/names.h"
#include "questions/portrayal.h"
#include "scores/roster.h"

namespace connote {
namespace {

using Tables = ReportAnswers::Tables;
using Words = std::vector<std::string>;

constexpr std::size_t kMostNodes = 30;
constexpr std::size_t kMostInCast = 20;
constexpr std::size_t kDescriptors = 10;
constexpr std::size_t kNames = 30;
constexpr std::ptrdiff_t kMostWordsOfAName = 5;
constexpr int kVerbsPerRole = 20;
constexpr const char* kScores = "sentiment,power,agency";

Answer given_by(const Table& table, std::string question, Words command) {
  Answer answer = answer_of(table, std::move(question));
  answer.command = std::move(command);
  return answer;
}

// The same, for a command that scores.
Answer scored_by(const ReportScope& scope, const Table& table, std::string question, Words command) {
  if (const Method method = scope.scorer.method(); method != scope.corpus.settings().method)
    command.insert(command.end(), {"--method", std::string(kMethodNames[index_of(method)])});
  return given_by(table, std::move(question), std::move(command));
}

Answer of_top(const ReportScope& scope, std::size_t top, Answer answer) {
  answer.subjects = scope.person ? scope.question().subjects.names : Words{"--top", std::to_string(top)};
  return answer;
}

// `people` or `series`, which differ in the order of their rows.
Answer of_people(const ReportScope& scope, const std::string& command, std::size_t top, const std::string& by,
                 const Words& counts = {}) {
  Scorer scorer = scope.scorer;
  if (!counts.empty()) scorer.replace(counts);
  Words words = {command, "--dimension", counts.empty() ? kScores : fmt::to_string(fmt::join(counts, ","))};
  if (!by.empty()) words.insert(words.end(), {"--by", by});
  const Table table = command == "series" ? series_table(scorer, {scope.question(), top, by})
                                          : people_table(scorer, {scope.question(), top, by});
  return of_top(scope, top, scored_by(scope, table, command, std::move(words)));
}

Tables ask_people(const ReportScope& scope) {
  return {{"people", of_people(scope, "people", scope.options.top, "")}};
}

Tables ask_levels(const ReportScope& scope) {
  if (!scope.by) return {};
  Answer levels = of_people(scope, "people", scope.options.top, qualified(*scope.by));
  const std::span<const std::string> shown = scope.shown_levels();
  const std::string column = level_column(levels);
  std::erase_if(levels.rows,
                [&](const Json& row) { return std::ranges::count(shown, levels.text(row, column)) == 0; });
  if (shown.size() < scope.levels.size()) {
    levels.cut = fmt::format("Of the {} values of {}, only the {} with the most documents are here.",
                             scope.levels.size(), scope.by->name, shown.size());
  }
  return {{"levels", std::move(levels)}};
}

Tables ask_periods(const ReportScope& scope) {
  if (!scope.period) return {};
  return {{"periods", of_people(scope, "series", scope.options.top, qualified(*scope.period))}};
}

Tables ask_cast(const ReportScope& scope) {
  if (scope.works != 1) return {};
  return {
      {"cast", of_people(scope, "people", scope.options.top, "", {"mentions", "events", "quoted_words"})}};
}

Tables ask_sections(const ReportScope& scope) {
  if (!scope.has_sections) return {};
  Answer sections =
      of_people(scope, "series", scope.top(kMostInCast), "place.section", {"mentions", "quoted_words"});
  if (scope.options.no_text) {
    const auto title = std::ranges::find(sections.columns, "section_title") - sections.columns.begin();
    for (Json& row : sections.rows) row[title] = nullptr;
  }
  return {{"sections", std::move(sections)}};
}

Tables ask_descriptors(const ReportScope& scope) {
  const Table table = descriptor_table(
      scope.corpus, {scope.options.filters, scope.question().subjects, scope.options.top, kDescriptors});
  Answer words = of_top(scope, scope.options.top, given_by(table, "describe", {"describe"}));
  words.cut = fmt::format("Shows at most the {} commonest.", kDescriptors);
  return {{"descriptors", std::move(words)}};
}

// Names are counted in whole documents, so a filter on voices or places does not apply to them.
Answer names_answer(const ReportScope& scope, NamesOptions options, Words command) {
  options.filters = scope.options.filters;
  Words ignored;
  std::erase_if(options.filters.where, [&](const std::string& condition) {
    if (!scope.selection.places && !scope.selection.sayings) return false;
    const Selection alone = select(scope.corpus, {{condition}});
    if (alone.places || alone.sayings) ignored.push_back(condition);
    return alone.places || alone.sayings;
  });
  Answer answer = given_by(names_table(scope.corpus, options), "names", std::move(command));
  answer.ignored = std::move(ignored);
  return answer;
}

Tables ask_doubts(const ReportScope& scope) {
  return {{"doubts", names_answer(scope, {.table = NamesTable::doubts, .top = 0},
                                  {"names", "--table", "doubts", "--top", "0"})}};
}

Tables ask_names(const ReportScope& scope) {
  Answer names = of_top(
      scope, scope.options.top,
      names_answer(scope, {.names = scope.question().subjects.names, .top = scope.options.top}, {"names"}));
  std::map<std::string, std::size_t> counts;
  const std::size_t dropped = std::erase_if(names.rows, [&](const Json& row) {
    if (scope.options.no_text && quotes_the_text(names.text(row, "name"))) return true;
    return !scope.person && ++counts[names.text(row, "entity_id")] > kNames;
  });
  if (dropped > 0)
    names.cut = fmt::format("Shows at most the {} commonest{}.", kNames,
                            scope.options.no_text ? ", and no long one" : "");
  return {{"names", std::move(names)}};
}

Tables ask_network(const ReportScope& scope, NetworkKind kind, std::string_view nodes,
                   std::string_view edges) {
  const std::size_t top = scope.top(kMostNodes);
  const Network graph = network_tables(scope.scorer, {scope.question(), kind, top});
  const bool power = kind == NetworkKind::power;
  const auto answer = [&](const Table& table) {
    return of_top(scope, top,
                  scored_by(scope, table, power ? "network power" : "network events",
                            {"network", "--kind", power ? "power" : "actions"}));
  };
  return {{nodes, answer(graph.nodes)}, {edges, answer(graph.edges)}};
}

Tables ask_power_network(const ReportScope& scope) {
  return ask_network(scope, NetworkKind::power, "powerNodes", "powerEdges");
}

Tables ask_action_network(const ReportScope& scope) {
  return ask_network(scope, NetworkKind::actions, "actionNodes", "actionEdges");
}

Tables ask_genders(const ReportScope& scope) {
  CompareOptions options = {{.filters = scope.options.filters}};
  options.subjects = {.names = {"female", "male"}, .group = "gender"};
  const Roster groups(scope.corpus, scope.selection, {.group = "gender"});
  const auto is_there = [&](const std::string& name) {
    return std::ranges::count(groups.subjects(), name, &Subject::name) > 0;
  };
  if (!std::ranges::all_of(options.subjects.names, is_there)) return {};
  return {{"genders", scored_by(scope, comparison_table(scope.scorer, options), "compare",
                                {"compare", "--group", "gender", "female", "male", "--dimension", kScores})}};
}

Tables ask_actions(const ReportScope& scope) {
  const ActionsOptions options = {.table = ActionsTable::presence, .filters = scope.options.filters};
  std::optional<ActionSample> sample;
  try {
    sample.emplace(read_action_sample(scope.corpus, options));
  } catch (const InputError& nothing_to_count) {
    return {{"verbs", {.notes = {nothing_to_count.what()}}}};
  }
  Answer presence;
  Answer conduct;
  Answer verbs;
  in_parallel({
      [&] { verbs = given_by(rates_table(*sample, options), "actions verbs", {"actions", "--top", "0"}); },
      [&] {
        presence = given_by(presence_table(*sample, options.method), "actions presence",
                            {"actions", "--table", "presence"});
      },
      [&] {
        conduct = given_by(conduct_table(*sample, options.method), "actions conduct",
                           {"actions", "--table", "conduct"});
      },
  });
  std::map<std::string, int> room = {{"agent", kVerbsPerRole}, {"patient", kVerbsPerRole}};
  if (std::erase_if(verbs.rows, [&](const Json& row) { return room[verbs.text(row, "role")]-- <= 0; }) > 0)
    verbs.cut = fmt::format("Shows at most the first {} verbs of each role, and no pairs.", kVerbsPerRole);
  return {{"presence", std::move(presence)}, {"conduct", std::move(conduct)}, {"verbs", std::move(verbs)}};
}

struct Enquiry {
  Tables (*ask)(const ReportScope&);
  std::array<std::string_view, 3> tables;
};

// The slowest come first. The last is for the explorer alone.
constexpr std::array<Enquiry, 12> kEnquiries = {{
    {ask_actions, {"presence", "conduct", "verbs"}},
    {ask_levels, {"levels"}},
    {ask_periods, {"periods"}},
    {ask_genders, {"genders"}},
    {ask_people, {"people"}},
    {ask_action_network, {"actionNodes", "actionEdges"}},
    {ask_power_network, {"powerNodes", "powerEdges"}},
    {ask_descriptors, {"descriptors"}},
    {ask_names, {"names"}},
    {ask_cast, {"cast"}},
    {ask_sections, {"sections"}},
    {ask_doubts, {"doubts"}},
}};
constexpr std::size_t kInAReport = kEnquiries.size() - 1;

}  // namespace

ReportAnswers::ReportAnswers(ReportScope scope) : scope_(std::move(scope)), asked_(kEnquiries.size()) {}

const Tables& ReportAnswers::answer(std::size_t question) const {
  Asked& asked = asked_[question];
  const std::scoped_lock lock(asked.mutex);
  if (asked.tables) return *asked.tables;
  in_parallel({[&] { asked.tables = kEnquiries[question].ask(scope_); }});
  for (const std::string_view name : kEnquiries[question].tables) {
    if (!name.empty()) asked.tables->try_emplace(name);
  }
  return *asked.tables;
}

const Answer& ReportAnswers::operator[](std::string_view name) const {
  for (std::size_t at = 0; at < kEnquiries.size() && !name.empty(); ++at) {
    if (std::ranges::count(kEnquiries[at].tables, name) > 0) return answer(at).at(name);
  }
  throw InputError(fmt::format("There is no table \"{}\".", name));
}

Json ReportAnswers::all() const {
  std::vector<std::function<void()>> jobs;
  jobs.reserve(kInAReport);
  for (std::size_t at = 0; at < kInAReport; ++at) jobs.emplace_back([this, at] { answer(at); });
  in_parallel(jobs);
  Json tables = Json::object();
  for (std::size_t at = 0; at < kInAReport; ++at) {
    for (const auto& [name, table] : answer(at)) tables[name] = table;
  }
  return tables;
}

bool quotes_the_text(std::string_view name) { return std::ranges::count(name, ' ') >= kMostWordsOfAName; }

std::string level_column(const Answer& split) { return std::ranges::find(split.columns, "documents")[-1]; }

}  // namespace connote
