#include <fmt/format.h>

#include <cmath>

#include "connote/error.h"
#include "questions/portrayal.h"
#include "report/finding.h"
#include "scores/tally.h"
#include "text/wording.h"

namespace connote {
namespace {

constexpr std::size_t kMostNamed = 4;
constexpr std::size_t kMostPaired = 100;
constexpr std::size_t kMostPairsTested = 20;
constexpr std::size_t kMostLevelsCompared = 500;

std::string name_of(const ReportScope& scope, IdentityId id) {
  const Identity& person = scope.corpus.identity(id);
  const bool has_work = scope.works > 1 && !scope.own_works.empty() && !person.work.empty();
  return has_work ? fmt::format("{} ({})", person.name, person.work) : person.name;
}

std::string name_in(const ReportScope& scope, const Answer& people, const Json& row) {
  return name_of(scope, static_cast<IdentityId>(people.number(row, "entity_id")));
}

Finding attention(const ReportScope& scope, const Answer& people) {
  const Json& first = people.rows[0];
  const std::string name = name_in(scope, people, first);
  Finding found = {.topic = "Attention",
                   .headline = name + " is mentioned most",
                   .detail = counted(people.at(first, "mentions"), "mention"),
                   .view = "person/" + people.text(first, "entity_id")};
  if (scope.documents.size() > 1 && !scope.own_casts)
    found.detail += " in " + counted(people.at(first, "documents"), "document");
  found.detail += ", pronouns included.";
  if (people.rows.size() == 1) return found;
  const Json& next = people.at(people.rows[1], "mentions");
  if (next == people.at(first, "mentions")) found.headline = "Nobody is mentioned more often than " + name;
  found.detail +=
      fmt::format(" Next is {}, with {}.", name_in(scope, people, people.rows[1]), counted(next, "mention"));
  return found;
}

struct Ranked {
  IdentityId person{};
  const Totals* totals = nullptr;
  Estimate score;
};

struct Pair {
  const Ranked* higher = nullptr;
  const Ranked* lower = nullptr;
  Gap gap;
};

// The pair whose gap is surely the widest, of those that pass Bonferroni's test over all `comparisons`. The
// exact test takes long, so only the pairs that their own intervals set furthest apart get it.
std::optional<Pair> clearest_pair(const Corpus& corpus, std::span<const Ranked> people, double comparisons) {
  std::vector<const Ranked*> best_known = column_of(people, [](const Ranked& one) { return &one; });
  std::ranges::stable_sort(best_known, std::greater(),
                           [](const Ranked* one) { return one->totals->weight(); });
  best_known.resize(std::min(best_known.size(), kMostPaired));
  std::vector<Pair> pairs;
  for (const Ranked* higher : best_known) {
    for (const Ranked* lower : best_known) {
      if (higher->score.value > lower->score.value) pairs.push_back({higher, lower});
    }
  }
  std::ranges::stable_sort(pairs, std::greater(), [](const Pair& pair) {
    const auto reach = [](const Ranked* one) {
      return one->score.uncertainty->interval.high - one->score.value;
    };
    return pair.higher->score.value - pair.lower->score.value -
           2 * std::hypot(reach(pair.higher), reach(pair.lower));
  });
  pairs.resize(std::min(pairs.size(), kMostPairsTested));
  std::optional<Pair> best;
  for (Pair& pair : pairs) {
    const Estimate gap = pair.higher->totals->mean_less(corpus, *pair.lower->totals);
    if (!gap.uncertainty || !(gap.uncertainty->p_value * comparisons < kClearBelow)) continue;
    pair.gap = {gap.value, gap.uncertainty->interval.low, gap.uncertainty->interval.high};
    if (!best || pair.gap.least() > best->gap.least()) best = pair;
  }
  return best;
}

// One end of the ranking, and those who may as well be there. With Bonferroni's correction for all the
// others, whoever truly is at that end is among them 95 times in 100.
std::string end_text(const ReportScope& scope, std::string_view which,
                     std::span<const Ranked> from_that_end) {
  const Ranked& end = from_that_end[0];
  const std::span<const Ranked> others = from_that_end.subspan(1);
  std::vector<std::string> alike;
  for (const Ranked& other : others) {
    const Estimate gap = end.totals->mean_less(scope.corpus, *other.totals);
    if (!gap.uncertainty || !(gap.uncertainty->p_value * others.size() < kClearBelow))
      alike.push_back(name_of(scope, other.person));
  }
  const Interval interval = within({-1, 1}, end.score).uncertainty->interval;
  const std::string company =
      alike.empty() ? "That stands apart from everyone else."
      : alike.size() == others.size()
          ? "That cannot be told apart from anyone else."
          : fmt::format("That cannot be told apart from {}.", listed(alike, kMostNamed));
  return fmt::format("{}: {}, {} (95% interval {} to {}, n = {}). {}", which, name_of(scope, end.person),
                     score_text(end.score.value), score_text(interval.low), score_text(interval.high),
                     fmt::group_digits(std::llround(end.totals->weight())), company);
}

// Takes at least two people, the highest first.
Finding ranking(const ReportScope& scope, const std::string& dimension, std::vector<Ranked> people) {
  const double comparisons = scope.scorer.dimensions().size() * people.size() * (people.size() - 1) / 2.0;
  const std::array ends = {people.front(), people.back()};
  Finding found = {
      .topic = dimension,
      .headline = fmt::format("{} scores highest on {}, and {} lowest", name_of(scope, ends[0].person),
                              dimension, name_of(scope, ends[1].person)),
      .is_difference = clearest_pair(scope.corpus, ends, comparisons).has_value(),
      .view = "people?sort=" + dimension};
  if (!found.is_difference) found.headline += ", but that could be chance";
  for (const Ranked& end : ends)
    found.evidence.emplace_back(name_of(scope, end.person),
                                fmt::format("{}|{}|all|", index_of(end.person), dimension));
  const std::optional<Pair> pair = clearest_pair(scope.corpus, people, comparisons);
  const std::string verdict = pair ? fmt::format("The clearest difference is that {} is above {}: {}.",
                                                 name_of(scope, pair->higher->person),
                                                 name_of(scope, pair->lower->person), pair->gap.text())
                                   : "No gap between two of them is larger than chance could give.";
  found.detail = end_text(scope, "Highest", people) + '\n';
  std::ranges::reverse(people);
  found.detail += fmt::format("{}\n{} of the most mentioned have enough text to be ranked. {}",
                              end_text(scope, "Lowest", people), people.size(), verdict);
  return found;
}

// Of the same people as the table of people has, so that the two agree on who is first and last.
void add_rankings(const ReportScope& scope, std::vector<Finding>& findings) {
  const Corpus& corpus = scope.corpus;
  const Inquiry inquiry = {corpus, scope.selection, Roster(corpus, scope.selection, {}, scope.options.top),
                           scope.scorer};
  const Tally tally(inquiry, {});
  const std::span<const Dimension> dimensions = scope.scorer.dimensions();
  const std::size_t before = findings.size();
  for (std::size_t at = 0; at < dimensions.size(); ++at) {
    std::vector<Ranked> people;
    for (const Tally::Cell& cell : tally.cells()) {
      const Estimate score = cell.totals[at].mean(corpus);
      if (score.uncertainty) people.push_back({cell.people[0], &cell.totals[at], score});
    }
    std::ranges::stable_sort(people, std::greater(), [](const Ranked& one) { return one.score.value; });
    if (people.size() >= 2) findings.push_back(ranking(scope, dimensions[at].name, std::move(people)));
  }
  if (findings.size() > before || tally.cells().size() < 2) return;
  findings.push_back(
      {"People", "There is too little text to compare people",
       fmt::format("A score needs {} documents, or as many passages of one work, to have an interval.",
                   kMinClusters),
       false, "people"});
}

}  // namespace

std::vector<Finding> find_about_people(const ReportAnswers& answers) {
  if (answers["people"].rows.empty()) return {};
  std::vector<Finding> findings;
  add_rankings(answers.scope(), findings);
  findings.push_back(attention(answers.scope(), answers["people"]));
  return findings;
}

// How outlets differ on the most mentioned person.
std::vector<Finding> find_about_levels(const ReportAnswers& answers) {
  const ReportScope& scope = answers.scope();
  const Answer& people = answers["people"];
  if (people.rows.empty() || !scope.by || scope.levels.size() > kMostLevelsCompared) return {};
  const std::string id = people.text(people.rows[0], "entity_id");
  const std::string name = name_in(scope, people, people.rows[0]);
  const std::string& by = scope.by->name;
  CompareOptions options = {scope.question(), qualified(*scope.by)};
  options.subjects.names = {id};
  Answer table;
  try {
    table = answer_of(comparison_table(scope.scorer, options), "compare");
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): with one outlet that names them, no row is
                                 // tested.
  }
  std::erase_if(table.rows, [&](const Json& row) {
    return table.at(row, "q_value").is_null() ||
           std::ranges::count(scope.shown_levels(), table.text(row, "first")) == 0;
  });
  if (table.rows.empty()) {
    return {{by, fmt::format("There is too little text to compare {} by {}", name, by),
             fmt::format("That takes two values of {} with {} documents each about them.", by, kMinClusters),
             false, "person/" + id}};
  }
  const auto least = [&](const Json& row) {
    return table.number(row, "q_value") < kClearBelow ? gap_in(table, row).least() : 0;
  };
  const Json& row = *std::ranges::max_element(table.rows, {}, least);
  if (least(row) <= 0) {
    return {{by, fmt::format("No clear gap by {} in how {} is portrayed", by, name),
             fmt::format("On none of the three scores does one {} differ from the others by more than chance "
                         "could give. Only the most mentioned person is tested.",
                         by),
             false, "person/" + id}};
  }
  const Gap gap = gap_in(table, row);
  const std::string first = table.text(row, "first");
  const std::string dimension = table.text(row, "dimension");
  return {{by,
           fmt::format("{} scores {} on {} in {} than in {}", name, gap.value > 0 ? "higher" : "lower",
                       dimension, first, table.text(row, "second")),
           fmt::format("The scores are {} and {}: {}. It is the clearest by {} for this person.",
                       score_text(table.number(row, "first_score")),
                       score_text(table.number(row, "second_score")), gap.text(), by),
           true,
           "person/" + id,
           {{first, fmt::format("{}|{}|level|{}", id, dimension, first)}}}};
}

}  // namespace connote
