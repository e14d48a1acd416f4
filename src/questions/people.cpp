#include <fmt/format.h>

#include <cmath>

#include "questions/portrayal.h"
#include "scores/tally.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

struct Row {
  const Tally::Cell* cell = nullptr;
  std::size_t documents = 0;
  std::vector<Estimate> estimates;  // One for each dimension. That of a count has only its value.
};

std::vector<Row> rows_of(const Inquiry& inquiry, const Tally& tally) {
  std::vector<Row> rows;
  for (const Tally::Cell& cell : tally.cells()) {
    Row& row = rows.emplace_back(&cell);
    for (std::size_t at = 0; at < cell.totals.size(); ++at) {
      const Dimension& dimension = inquiry.scorer.dimensions()[at];
      const Totals& totals = cell.totals[at];
      row.estimates.push_back(
          dimension.is_total
              ? Estimate{totals.sum()}
              : within(dimension.scale, totals.mean(inquiry.corpus, inquiry.weighting(cell.subject))));
      if (dimension.name == "mentions") row.documents = totals.documents().size();
    }
    // Events with a status, and quotes with an addressee, are split off from their mentions.
    if (row.documents > 0) continue;
    for (const Totals& totals : cell.totals)
      row.documents = std::max(row.documents, totals.documents().size());
  }
  return rows;
}

// Sorts by a dimension or, with none, by documents.
void rank(std::vector<Row>& rows, const Scorer& scorer, std::optional<std::size_t> dimension,
          const PeopleOptions& options, std::vector<std::string>& notes) {
  const auto is_ranked = [&](const Row& row) {
    return !dimension || scorer.dimensions()[*dimension].is_total || row.estimates[*dimension].uncertainty;
  };
  std::ranges::stable_sort(rows, {}, [&](const Row& row) {
    const double value = dimension ? row.estimates[*dimension].value : row.documents;
    return std::pair(!is_ranked(row), std::isnan(value) ? HUGE_VAL : options.ascending ? value : -value);
  });
  const std::size_t ranked = std::ranges::count_if(rows, is_ranked);
  if (ranked < rows.size()) {
    notes.push_back(fmt::format("{} too little evidence to rank by {}: {}.",
                                options.extremes > 0 ? "Left out, with" : "Listed last, with", options.sort,
                                counted(rows.size() - ranked, "row")));
  }
  if (options.extremes == 0) return;
  rows.resize(ranked);
  if (ranked / 2 >= options.extremes)
    rows.erase(rows.begin() + options.extremes, rows.end() - options.extremes);
}

Table tabulate(const Inquiry& inquiry, const Tally& tally, std::span<const Row> rows,
               std::vector<std::string> notes) {
  TableBuilder table;
  inquiry.roster.add_columns(table, column_of(rows, [](const Row& row) { return row.cell->subject; }));
  tally.split().add_columns(table, column_of(rows, [](const Row& row) { return row.cell->level; }));
  const bool pooled = inquiry.roster.has_pools();
  if (pooled) table.add("people", rows, [](const Row& row) { return row.cell->people.size(); });
  table.add("documents", rows, &Row::documents);
  const std::span<const Dimension> dimensions = inquiry.scorer.dimensions();
  const std::size_t mentions =
      std::ranges::find(dimensions, "mentions", &Dimension::name) - dimensions.begin();
  if (pooled)
    table.add("largest_share", rows,
              [&](const Row& row) { return row.cell->totals[mentions].largest_share(); });
  for (std::size_t at = 0; at < dimensions.size(); ++at) {
    if (!dimensions[at].is_total) continue;
    table.add(dimensions[at].name, rows,
              [&](const Row& row) { return std::llround(row.estimates[at].value); });
  }
  for (std::size_t at = 0; at < dimensions.size(); ++at) {
    if (dimensions[at].is_total) continue;
    const std::vector<Estimate> estimates =
        column_of(rows, [&](const Row& row) { return row.estimates[at]; });
    add_estimates(table, dimensions[at].name, estimates);
    table.add(dimensions[at].name + "_n", rows,
              [&](const Row& row) { return std::llround(row.cell->totals[at].weight()); });
    note_missing_intervals(estimates, notes);
  }
  return table.finish(std::move(notes));
}

std::string usual_period(const Corpus& corpus) {
  if (std::ranges::any_of(corpus.documents(), [](const auto& one) { return !one.date.empty(); }) &&
      corpus.documents().size() > 1)
    return "month";
  const bool sections =
      std::ranges::any_of(corpus.documents(), [](const auto& one) { return !one.sections.empty(); });
  return sections ? "place.section" : "place.part";
}

}  // namespace

Table people_table(Scorer scorer, const PeopleOptions& options) {
  scorer.require("mentions");
  scorer.require("events");
  const bool ranks = !options.sort.empty();
  const auto sort =
      ranks && fold(options.sort) != "documents" ? std::optional(scorer.require(options.sort)) : std::nullopt;
  const std::vector<StudyColumn> by = find_columns(scorer.corpus(), options.by);
  const Corpus& corpus = scorer.corpus();
  const Selection selection = select(corpus, options.filters, by);
  const Inquiry inquiry = {
      corpus, selection, Roster(corpus, selection, options.subjects, options.top, !corpus.is_first_format()),
      scorer};
  const Tally tally(inquiry, by);
  std::vector<Row> rows = rows_of(inquiry, tally);
  std::vector<std::string> notes = tally.notes();
  if (ranks) rank(rows, scorer, sort, options, notes);
  return tabulate(inquiry, tally, rows, std::move(notes));
}

Table series_table(const Scorer& scorer, const SeriesOptions& options) {
  return people_table(
      scorer, {options, options.top, options.by.empty() ? usual_period(scorer.corpus()) : options.by, ""});
}

}  // namespace connote
