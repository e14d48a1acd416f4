#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <map>

#include "actions/rates.h"
#include "actions/tables.h"
#include "stats/multiple_testing.h"
#include "table/builder.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

constexpr double kFalseDiscoveryRate = 0.05;
// One event tells little of a person's habits, so people count alike only from this many on.
constexpr double kMostEventsOfAPerson = 20;

struct RateRow : VerbRate {
  ActionRole role{};
  std::string group_name;
  std::string versus;
  double q = NAN;

  bool tested() const { return ratio.verdict == RateVerdict::tested; }
  double if_tested(double value) const { return tested() ? value : NAN; }
};

std::vector<std::uint32_t> strata_of(const ActionSample& sample, const std::vector<std::string>& controls) {
  std::vector<std::vector<std::string>> keys(sample.works.size());
  for (const std::string& control : controls) {
    if (fold(control) == "none") continue;
    const std::vector<std::string> values = sample.work_values(control);
    for (std::size_t work = 0; work < keys.size(); ++work) keys[work].push_back(values[work]);
  }
  std::map<std::vector<std::string>, std::uint32_t> numbers;
  std::vector<std::uint32_t> strata(keys.size());
  for (std::uint32_t work = 0; work < keys.size(); ++work) {
    strata[work] = controls.empty() ? work : numbers.try_emplace(keys[work], numbers.size()).first->second;
  }
  return strata;
}

RecurringEvents recurring_events(const ActionSample& sample, ActionRole role) {
  RecurringEvents recurring = {sample.cells(role), std::vector<double>(sample.groups.of_person.size())};
  for (const ActionCell& cell : recurring.cells)
    recurring.weights[cell.person] +=
        sample.weight == Weight::people && !sample.corpus.document(sample.works[cell.work][0]).own_cast;
  for (double& weight : recurring.weights)
    weight = kMostEventsOfAPerson / std::max(weight, kMostEventsOfAPerson);
  return recurring;
}

void add_role(std::vector<RateRow>& rows, const ActionSample& sample, ActionRole role, std::size_t min_count,
              std::span<const std::uint32_t> strata) {
  const ActionCounts counts = sample.counts(role);
  const auto recurring = sample.people_recur() ? std::optional(recurring_events(sample, role)) : std::nullopt;
  const std::vector<std::uint32_t> verbs = counts.verbs_with(min_count);
  const std::vector<std::string>& names = counts.groups();
  // Of two groups, the second's comparison is the first's upside down.
  const bool two = names.size() == 2;
  for (std::uint32_t group = 0; group < (two ? 1 : names.size()); ++group) {
    for (const VerbRate& rate : verb_rates(counts, verbs, group, strata, recurring ? &*recurring : nullptr)) {
      rows.push_back({rate, role, names[group], two ? names[1] : "the others"});
    }
  }
}

// Discoveries come first, then the other tests, each by the size of the shrunken effect. Then come the verbs
// without a test, by their counts.
void adjust_and_rank(std::vector<RateRow>& rows) {
  std::vector<double> p_values(rows.size());
  std::ranges::transform(rows, p_values.begin(),
                         [](const RateRow& row) { return row.if_tested(row.ratio.p_value); });
  const std::vector<double> q_values = benjamini_hochberg(p_values);
  for (std::size_t at = 0; at < rows.size(); ++at) rows[at].q = q_values[at];
  std::ranges::stable_sort(rows, std::greater(), [](const RateRow& row) {
    return std::tuple(row.q < kFalseDiscoveryRate, row.tested(),
                      row.tested() ? std::abs(std::log(*row.shrunken_ratio)) : row.counts.total());
  });
}

std::optional<std::string> why_untested(const RateRow& row) {
  if (row.tested()) return std::nullopt;
  if (row.ratio.verdict == RateVerdict::few_clusters) {
    return fmt::format("in fewer than {} works that allow the comparison", kMinClusters);
  }
  if (row.ratio.verdict == RateVerdict::few_people)
    return fmt::format("of fewer than {} people", kMinClusters);
  return fmt::format("a side would have fewer than {} events at equal rates", kMinExpectedEvents);
}

// A work with one group alone in its stratum says nothing about the difference.
std::size_t works_without_comparison(const ActionSample& sample, std::span<const std::uint32_t> strata) {
  std::vector<std::uint32_t> groups_in(strata.size());
  std::vector<bool> has_events(strata.size());
  for (const Participation& one : sample.participations) {
    if (sample.group_of(one.person) >= sample.groups.compared) continue;
    groups_in[strata[one.work]] |= 1U << sample.group_of(one.person);
    has_events[one.work] = true;
  }
  std::size_t works = 0;
  for (std::size_t work = 0; work < strata.size(); ++work) {
    works += has_events[work] && std::has_single_bit(groups_in[strata[work]]) ? 1 : 0;
  }
  return works;
}

std::vector<std::string> describe(const std::vector<RateRow>& rows, const ActionSample& sample,
                                  std::span<const std::uint32_t> strata) {
  std::vector<std::string> notes = share_summary(sample);
  const auto found =
      std::ranges::count_if(rows, [](const RateRow& row) { return row.q < kFalseDiscoveryRate; });
  notes.push_back(fmt::format("Verbs: {} in {}, of which {} q < {}. The other rows say why they have none.",
                              counted(std::ranges::count_if(rows, &RateRow::tested), "test"),
                              counted(sample.works.size(), "work"), counted(found, "has", "have"),
                              kFalseDiscoveryRate));
  if (const std::size_t works = works_without_comparison(sample, strata); works > 0) {
    notes.push_back(fmt::format(
        "In {} only one group takes part, so they add to the counts but not to the ratios. ⟨control none⟩ "
        "compares across works instead.",
        counted(works, "work")));
  }
  if (sample.people_recur()) {
    notes.emplace_back("The same people recur in these documents, and the intervals allow for that.");
    if (sample.weight == Weight::people)
      notes.back() += fmt::format(" In a ratio nobody counts for more than {} events.", kMostEventsOfAPerson);
  }
  return notes;
}

}  // namespace

Table rates_table(const ActionSample& sample, const ActionsOptions& options) {
  const std::vector<std::uint32_t> strata = strata_of(sample, options.controls);
  std::vector<RateRow> rows;
  for (const ActionRole role : roles_asked(sample, options)) {
    add_role(rows, sample, role, min_count_asked(options), strata);
  }
  adjust_and_rank(rows);
  std::vector<std::string> notes = describe(rows, sample, strata);
  keep_shown(rows, sample, options, notes);
  return TableBuilder()
      .add("role", rows, [](const RateRow& row) { return kActionRoleNames[index_of(row.role)]; })
      .add("verb", rows, [&](const RateRow& row) { return sample.verbs[row.verb]; })
      .add("group", rows, &RateRow::group_name)
      .add("versus", rows, &RateRow::versus)
      .add("count", rows, [](const RateRow& row) { return std::llround(row.counts.first); })
      .add("exposure", rows, [](const RateRow& row) { return std::llround(row.exposures.first); })
      .add("versus_count", rows, [](const RateRow& row) { return std::llround(row.counts.second); })
      .add("versus_exposure", rows, [](const RateRow& row) { return std::llround(row.exposures.second); })
      .add("works", rows, [](const RateRow& row) { return row.ratio.clusters; })
      .add("rate_ratio", rows, [](const RateRow& row) { return row.if_tested(row.ratio.ratio); })
      .add("low", rows, [](const RateRow& row) { return row.if_tested(row.ratio.interval.low); })
      .add("high", rows, [](const RateRow& row) { return row.if_tested(row.ratio.interval.high); })
      .add("shrunken", rows, &RateRow::shrunken_ratio)
      .add("p", rows, [](const RateRow& row) { return row.if_tested(row.ratio.p_value); })
      .add("q", rows, &RateRow::q)
      .add("no_test", rows, why_untested)
      .finish(std::move(notes));
}

}  // namespace connote
