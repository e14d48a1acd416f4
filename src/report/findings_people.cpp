#include <fmt/format.h>

#include <cmath>

#include "analysis/portrayal.h"
#include "analysis/tally.h"
#include "analysis/wording.h"
#include "report/finding.h"

namespace connote {
namespace {

constexpr std::size_t kMostCompared = 20;
constexpr std::size_t kMostPairsTested = 20;
constexpr std::size_t kMostLevelsCompared = 500;

std::string name_of(const ReportScope& scope, IdentityId id) {
  const Identity& person = scope.corpus.identity(id);
  return scope.works > 1 && !person.work.empty() ? fmt::format("{} ({})", person.name, person.work)
                                                 : person.name;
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
  std::vector<Pair> pairs;
  for (const Ranked& higher : people) {
    for (const Ranked& lower : people) {
      if (higher.score.value > lower.score.value) pairs.push_back({&higher, &lower});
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

Finding pair_finding(const ReportScope& scope, const std::string& dimension, const Pair& pair,
                     std::size_t compared) {
  Finding found = {
      dimension,
      gap_headline(dimension, pair.gap, name_of(scope, pair.higher->person),
                   name_of(scope, pair.lower->person)),
      fmt::format("They score {} and {}: {}. It is the clearest among {} of the most mentioned people.",
                  score_text(pair.higher->score.value), score_text(pair.lower->score.value), pair.gap.text(),
                  compared),
      true, "people"};
  for (const IdentityId person : {pair.higher->person, pair.lower->person})
    found.evidence.emplace_back(name_of(scope, person),
                                fmt::format("{}|{}|all|", index_of(person), dimension));
  return found;
}

void add_gaps(const ReportScope& scope, std::vector<Finding>& findings) {
  const Corpus& corpus = scope.corpus;
  const Inquiry inquiry = {corpus, scope.selection,
                           Roster(corpus, scope.selection, {}, scope.top(kMostCompared)), scope.scorer};
  const Tally tally(inquiry, {});
  const std::span<const Dimension> dimensions = scope.scorer.dimensions();
  std::vector<std::string> unclear;
  bool compared_any = false;
  for (std::size_t at = 0; at < dimensions.size(); ++at) {
    std::vector<Ranked> people;
    for (const Tally::Cell& cell : tally.cells()) {
      const Estimate score = cell.totals[at].mean(corpus);
      if (score.uncertainty) people.push_back({cell.people[0], &cell.totals[at], score});
    }
    if (people.size() < 2) continue;
    compared_any = true;
    if (const auto pair =
            clearest_pair(corpus, people, dimensions.size() * people.size() * (people.size() - 1) / 2.0)) {
      findings.push_back(pair_finding(scope, dimensions[at].name, *pair, people.size()));
    } else {
      unclear.push_back(dimensions[at].name);
    }
  }
  if (!unclear.empty()) {
    findings.push_back(
        {"People", no_gap_headline(unclear, "the most mentioned people"),
         "Their scores differ by no more than chance could give, with this much text and this many pairs.",
         false, "people"});
  } else if (!compared_any && tally.cells().size() > 1) {
    findings.push_back(
        {"People", "There is too little text to compare people",
         fmt::format("A score needs {} documents, or as many passages of one work, to have an interval.",
                     kMinClusters),
         false, "people"});
  }
}

// How outlets differ on the most mentioned person.
void add_level_gap(const ReportScope& scope, const ReportAnswers& answers, std::vector<Finding>& findings) {
  const Answer& split = answers.levels;
  const std::string id = answers.people.text(answers.people.rows[0], "entity_id");
  std::vector<std::string> shown;
  for (const Json& row : split.rows) {
    if (split.text(row, "entity_id") == id) shown.push_back(split.text(row, level_column(split)));
  }
  if (shown.size() < 2 || scope.levels.size() > kMostLevelsCompared) return;
  CompareOptions options = {scope.question(), qualified(*scope.by)};
  options.subjects.names = {id};
  const Answer table = answer_of(comparison_table(scope.scorer, options), "compare");
  const auto least = [&](const Json& row) {
    const bool usable =
        table.number(row, "q_value") < kClearBelow && std::ranges::count(shown, table.text(row, "first")) > 0;
    return usable ? gap_in(table, row).least() : 0;
  };
  const Json& row = *std::ranges::max_element(table.rows, {}, least);
  if (least(row) <= 0) return;
  const Gap gap = gap_in(table, row);
  const std::string first = table.text(row, "first");
  const std::string dimension = table.text(row, "dimension");
  findings.push_back(
      {scope.by->name,
       fmt::format("{} scores {} on {} in {} than in {}",
                   name_in(scope, answers.people, answers.people.rows[0]), gap.value > 0 ? "higher" : "lower",
                   dimension, first, table.text(row, "second")),
       fmt::format("The scores are {} and {}: {}. It is the clearest by {} for this person.",
                   score_text(table.number(row, "first_score")),
                   score_text(table.number(row, "second_score")), gap.text(), scope.by->name),
       true,
       "person/" + id,
       {{first, fmt::format("{}|{}|level|{}", id, dimension, first)}}});
}

}  // namespace

void find_about_people(const ReportScope& scope, const ReportAnswers& answers,
                       std::vector<Finding>& findings) {
  if (answers.people.rows.empty()) return;
  findings.push_back(attention(scope, answers.people));
  add_gaps(scope, findings);
  add_level_gap(scope, answers, findings);
}

}  // namespace connote
