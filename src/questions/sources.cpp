#include <cmath>
#include <set>

#include "connote/error.h"
#include "questions/portrayal.h"
#include "questions/roles.h"
#include "read/lines.h"
#include "scores/tally.h"
#include "stats/distributions.h"
#include "text/unicode.h"

namespace connote {
namespace {

// The positions of the two dimensions.
constexpr std::size_t kQuotes = 0;
constexpr std::size_t kWords = 1;

void add_counts(TableBuilder& table, std::span<const Tally::Cell> cells) {
  table
      .add("documents", cells,
           [](const Tally::Cell& cell) { return cell.totals[kQuotes].documents().size(); })
      .add("quotes", cells, [](const Tally::Cell& cell) { return std::llround(cell.totals[kQuotes].sum()); })
      .add("quoted_words", cells,
           [](const Tally::Cell& cell) { return std::llround(cell.totals[kWords].sum()); });
}

Table top_sources(const Inquiry& inquiry, const Tally& tally, std::size_t top) {
  std::vector<std::tuple<std::size_t, std::ptrdiff_t, double, const Tally::Cell*>> ranked;
  for (const Tally::Cell& cell : tally.cells())
    ranked.emplace_back(cell.level, -std::ssize(cell.totals[kQuotes].documents()),
                        -cell.totals[kQuotes].sum(), &cell);
  std::ranges::sort(ranked);
  std::vector<Tally::Cell> rows;
  std::vector<std::size_t> taken(tally.split().size());
  for (const auto& [level, documents, quotes, cell] : ranked) {
    if (top == 0 || taken[level]++ < top) rows.push_back(*cell);
  }
  const std::vector<IdentityId> people =
      column_of(rows, [](const Tally::Cell& cell) { return cell.people[0]; });
  const std::map<IdentityId, std::string> roles = roles_of(inquiry.corpus, inquiry.selection, people);
  TableBuilder table;
  tally.split().add_columns(table, column_of(rows, &Tally::Cell::level));
  inquiry.roster.add_columns(table, column_of(rows, &Tally::Cell::subject));
  table.add("role", people, [&](IdentityId person) { return unless_empty(roles.at(person)); });
  add_counts(table, rows);
  std::vector<std::string> notes = tally.notes();
  if (rows.size() < ranked.size())
    notes.emplace_back("These are the sources in the most documents. ⟨top 0⟩ takes all.");
  return table.finish(std::move(notes));
}

// A group's part of all that those who count have on one dimension.
Estimate share_of(const Inquiry& inquiry, const Totals& all, SubjectId group, Weighting weighting) {
  CrossedSample sample = all.crossed(inquiry.corpus, all.grain(inquiry.corpus), weighting);
  for (CrossedTotal& total : sample.totals) {
    total.count = total.sum;
    if (inquiry.roster.subject_of(static_cast<IdentityId>(total.person)) != group) total.sum = 0;
  }
  Estimate share = crossed_mean(sample);
  if (!share.uncertainty) return share;
  // Wilson's interval, for as many independent people as would give that error, holds near 0 and 1 too.
  const double people = all.people();
  const double error = (share.uncertainty->interval.high - share.value) / kNormalCritical95;
  const double spread = share.value * (1 - share.value);
  const double size = spread > 0 && error > 0 ? std::min(people, spread / (error * error)) : people;
  share.uncertainty->interval = wilson_interval(share.value * size, size);
  return share;
}

Table shares(const Inquiry& inquiry, const Tally& tally, bool by_gender) {
  const auto counts = [&](SubjectId group) {
    return !by_gender || !is_one_of(inquiry.roster[group].name, {"group", "unknown"});
  };
  std::set<SubjectId> shown;
  for (const Tally::Cell& cell : tally.cells()) shown.insert(cell.subject);
  for (std::uint32_t at = 0; at < inquiry.roster.subjects().size(); ++at) {
    if (!by_gender || is_one_of(inquiry.roster[SubjectId{at}].name, {"female", "male"}))
      shown.insert(SubjectId{at});
  }
  std::vector<Tally::Cell> rows;
  std::vector<Estimate> of_people;
  std::vector<Estimate> of_words;
  for (std::size_t level = 0; level < tally.split().size(); ++level) {
    const std::size_t first = rows.size();
    std::array<Totals, 2> all;
    for (const SubjectId group : shown) {
      const Tally::Cell* cell = tally.find(group, level);
      const Tally::Cell& row =
          rows.emplace_back(cell ? *cell : Tally::Cell{group, level, std::vector<Totals>(all.size())});
      for (std::size_t dimension = 0; dimension < all.size() && counts(row.subject); ++dimension)
        all[dimension].add(row.totals[dimension]);
    }
    for (const Tally::Cell& row : std::span(rows).subspan(first)) {
      of_people.push_back(counts(row.subject)
                              ? share_of(inquiry, all[kQuotes], row.subject, Weighting::people)
                              : Estimate{NAN});
      of_words.push_back(counts(row.subject)
                             ? share_of(inquiry, all[kWords], row.subject, Weighting::observations)
                             : Estimate{NAN});
    }
  }
  TableBuilder table;
  tally.split().add_columns(table, column_of(rows, &Tally::Cell::level));
  inquiry.roster.add_columns(table, column_of(rows, &Tally::Cell::subject));
  table.add("people", rows, [](const Tally::Cell& cell) { return cell.people.size(); });
  add_estimates(table, "share", of_people);
  table.add("anonymous", rows, [&](const Tally::Cell& cell) {
    return std::ranges::count_if(cell.people,
                                 [&](IdentityId person) { return !inquiry.corpus.identity(person).named; });
  });
  add_counts(table, rows);
  add_estimates(table, "quoted_share", of_words);
  std::vector<std::string> notes = tally.notes();
  if (by_gender) notes.emplace_back("Shares are of single people whose gender is known.");
  note_missing_intervals(of_people, notes);
  return table.finish(std::move(notes));
}

}  // namespace

Table sources_table(const Corpus& corpus, const SourcesOptions& options) {
  const bool of_people = options.table == SourcesTable::people;
  if (!of_people && options.group.empty())
    throw InputError("Name a column of people with ⟨group⟩, such as gender.");
  const Scorer scorer(corpus, {.dimensions = {"quotes", "quoted_words"}}, nullptr);
  const Subjects subjects =
      of_people ? Subjects() : Subjects{.group = options.group, .type = TypeChoice::person, .unnamed = true};
  const std::vector<StudyColumn> by = find_columns(corpus, options.by);
  const Inquiry inquiry = make_inquiry(scorer, {options.filters, subjects}, 0, by);
  const Tally tally(inquiry, by);
  Table table = of_people
                    ? top_sources(inquiry, tally, options.top)
                    : shares(inquiry, tally, is_one_of(fold(options.group), {"gender", "person.gender"}));
  std::erase(table.notes, kSinglePersonsNote);
  if (tally.cells().empty()) table.notes.emplace_back("Nobody is quoted or paraphrased in these documents.");
  return table;
}

}  // namespace connote
