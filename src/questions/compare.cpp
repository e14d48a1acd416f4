#include <fmt/format.h>

#include <cmath>

#include "connote/error.h"
#include "corpus/filters/condition.h"
#include "parallel/in_parallel.h"
#include "questions/portrayal.h"
#include "scores/controls.h"
#include "scores/tally.h"
#include "stats/multiple_testing.h"
#include "text/wording.h"

namespace connote {
namespace {

// The exact test of each level against the rest takes time in proportion to levels times documents. Past this
// many, only the large ones get it, unless there are controls.
constexpr std::size_t kMostExactLevels = 100;
constexpr std::size_t kMostLevels = 2000;
constexpr const char* kRest = "all others";

struct Side {
  std::string name;
  Estimate score;
  long long count = 0;
  std::size_t people = 0;
  double largest_share = 0;
};

struct Row {
  std::size_t level = 0;
  std::string dimension;
  Side first;
  Side second;
  Estimate difference;
};

class Comparison {
 public:
  Comparison(const Inquiry& inquiry, const Tally& tally, const Controls& controls)
      : inquiry_(inquiry), tally_(tally), controls_(controls) {
    std::ranges::copy(controls.notes(), std::back_inserter(notes_));
  }

  // The first subject against each other one, in every level that has both.
  void between_subjects() {
    std::size_t one_sided = 0;
    for (std::size_t level = 0; level < tally_.split().size(); ++level) {
      const Tally::Cell* first = tally_.find(SubjectId{}, level);
      for (std::uint32_t other = 1; other < inquiry_.roster.subjects().size(); ++other) {
        const Tally::Cell* second = tally_.find(SubjectId{other}, level);
        one_sided += (first == nullptr) != (second == nullptr);
        if (first && second) add(rows_of(name_of(*first), *first, name_of(*second), *second));
      }
    }
    if (one_sided > 0)
      notes_.push_back(
          fmt::format("Left out, as one side never appears there: {}.", counted(one_sided, "comparison")));
  }

  // Each level of the one subject against the rest or, of just two, one against the other.
  void between_levels(const std::string& column) {
    const std::span<const Tally::Cell> cells = tally_.cells();
    if (cells.size() < 2) {
      throw InputError(
          fmt::format("There is nothing to compare: {} appears {}.", inquiry_.roster.subjects()[0].name,
                      cells.empty() ? "nowhere with a " + column
                                    : fmt::format("only where {} is \"{}\"", column, level_of(cells[0]))));
    }
    if (cells.size() > kMostLevels) {
      throw InputError(
          fmt::format("{} has {} values here, and a comparison takes at most {}. `connote people --by` gives "
                      "their scores.",
                      column, cells.size(), kMostLevels));
    }
    if (cells.size() == 2) return add(rows_of(level_of(cells[0]), cells[0], level_of(cells[1]), cells[1]));
    std::vector<Row> rows(cells.size() * inquiry_.scorer.dimensions().size());
    for (std::size_t dimension = 0; dimension < inquiry_.scorer.dimensions().size(); ++dimension)
      against_the_rest(dimension, rows);
    add(rows);
  }

  Table table(bool with_levels) {
    TableBuilder table;
    if (with_levels) tally_.split().add_columns(table, column_of(rows_, &Row::level));
    table.add("dimension", rows_, &Row::dimension);
    for (const auto& [name, side] : {std::pair("first", &Row::first), std::pair("second", &Row::second)}) {
      const std::vector<Side> sides = column_of(rows_, side);
      table.add(name, sides, &Side::name);
      add_estimates(table, fmt::format("{}_score", name), column_of(sides, &Side::score));
      table.add(fmt::format("{}_score_n", name), sides, &Side::count);
      if (!inquiry_.roster.has_pools()) continue;
      table.add(fmt::format("{}_people", name), sides, &Side::people)
          .add(fmt::format("{}_largest_share", name), sides, &Side::largest_share);
    }
    const std::vector<Estimate> differences = column_of(rows_, &Row::difference);
    add_estimates(table, "difference", differences);
    const std::vector<double> p_values = column_of(
        differences, [](const Estimate& one) { return one.uncertainty ? one.uncertainty->p_value : NAN; });
    table.add("p_value", p_values).add("q_value", benjamini_hochberg(p_values));
    note_missing_intervals(differences, notes_);
    return table.finish(notes_);
  }

 private:
  const std::string& name_of(const Tally::Cell& cell) const { return inquiry_.roster[cell.subject].name; }
  std::string level_of(const Tally::Cell& cell) const { return tally_.split().name(cell.level); }

  Side side_of(const std::string& name, const Dimension& dimension, const Controls::Side& of) const {
    return {name, within(dimension.scale, of.totals.mean(inquiry_.corpus, of.weighting)),
            std::llround(of.totals.weight()), of.totals.people(), of.totals.largest_share()};
  }

  Estimate bounded(const Dimension& dimension, const Estimate& difference) const {
    const double width = controls_.empty() ? dimension.scale.high - dimension.scale.low : HUGE_VAL;
    return within({-width, width}, difference);
  }

  Row row_of(std::size_t at, const std::string& first_name, const Tally::Cell& first,
             const std::string& second_name, const Controls::Side& other) const {
    const Dimension& dimension = inquiry_.scorer.dimensions()[at];
    const Controls::Side one = {first.totals[at], inquiry_.weighting(first.subject)};
    return {first.level, dimension.name, side_of(first_name, dimension, one),
            side_of(second_name, dimension, other), bounded(dimension, controls_.difference(one, other))};
  }

  std::vector<Row> rows_of(const std::string& first_name, const Tally::Cell& first,
                           const std::string& second_name, const Tally::Cell& second) const {
    std::vector<Row> rows(first.totals.size());
    in_parallel(0, rows.size(), [&](std::size_t at) {
      rows[at] =
          row_of(at, first_name, first, second_name, {second.totals[at], inquiry_.weighting(second.subject)});
    });
    return rows;
  }

  Totals all_but(const Tally::Cell* left_out, std::size_t dimension) const {
    Totals rest;
    for (const Tally::Cell& cell : tally_.cells()) {
      if (&cell != left_out) rest.add(cell.totals[dimension]);
    }
    return rest;
  }

  // Fills each level's row of one dimension.
  void against_the_rest(std::size_t at, std::span<Row> rows) const {
    const Corpus& corpus = inquiry_.corpus;
    const std::span<const Tally::Cell> cells = tally_.cells();
    const Dimension& dimension = inquiry_.scorer.dimensions()[at];
    const std::optional<Weighting> weighting = inquiry_.weighting(cells[0].subject);
    const Totals all = all_but(nullptr, at);
    std::optional<CrossedWhole> whole;
    if (cells.size() > kMostExactLevels && controls_.empty() && all.grain(corpus) == Grain::work)
      whole.emplace(all.crossed(corpus, Grain::work, weighting));
    const auto row_for = [&](const Tally::Cell& cell) -> Row {
      const Totals& own = cell.totals[at];
      const auto rest = whole ? whole->without(own.crossed(corpus, Grain::work, weighting)) : std::nullopt;
      if (!rest) return row_of(at, level_of(cell), cell, kRest, {all_but(&cell, at), weighting});
      return {cell.level,
              dimension.name,
              side_of(level_of(cell), dimension, {own, weighting}),
              {kRest, within(dimension.scale, rest->mean), std::llround(all.weight() - own.weight()),
               rest->people, rest->largest_share},
              bounded(dimension, rest->difference)};
    };
    in_parallel(0, cells.size(), [&](std::size_t level) {
      rows[level * inquiry_.scorer.dimensions().size() + at] = row_for(cells[level]);
    });
  }

  void add(const std::vector<Row>& rows) { rows_.insert(rows_.end(), rows.begin(), rows.end()); }

  const Inquiry& inquiry_;
  const Tally& tally_;
  const Controls& controls_;
  std::vector<Row> rows_;
  std::vector<std::string> notes_ = tally_.notes();
};

StudyColumn period_column(const Corpus& corpus, const std::string& date) {
  const DateSplit split(date);
  const auto period_of = [&](const CorpusDocument& document) { return split.period_of(document.date); };
  return {.name = "period", .values = column_of(corpus.documents(), period_of), .follows_date = true};
}

std::vector<StudyColumn> split_columns(const Corpus& corpus, const CompareOptions& options) {
  if (!options.by.empty() && !options.split.empty())
    throw InputError("Give ⟨by⟩ or ⟨split⟩, not both. ⟨where⟩ can narrow either.");
  if (!options.split.empty()) return {period_column(corpus, options.split)};
  return find_columns(corpus, options.by);
}

}  // namespace

Table comparison_table(const Scorer& scorer, const CompareOptions& options) {
  const std::vector<StudyColumn> by = split_columns(scorer.corpus(), options);
  const Controls controls(scorer.corpus(), options.controls);
  for (const Dimension& dimension : scorer.dimensions()) {
    if (dimension.is_total)
      throw InputError(
          fmt::format("{} is a count, not a score to compare. `connote people` gives it.", dimension.name));
  }
  Inquiry inquiry = make_inquiry(scorer, options, 0, by);
  if (options.subjects.names.empty() && options.subjects.group.empty()) inquiry.roster.pool("Everyone");
  const std::size_t subjects = inquiry.roster.subjects().size();
  if (subjects < (by.empty() ? 2 : 1)) {
    throw InputError(
        "There is nothing to compare. Name two people, or give ⟨group gender⟩, or name one person with "
        "⟨by COLUMN⟩ or ⟨split DATE⟩.");
  }

  const Tally tally(inquiry, by);
  Comparison comparison(inquiry, tally, controls);
  subjects == 1 ? comparison.between_levels(listed(column_of(by, &StudyColumn::name)))
                : comparison.between_subjects();
  return comparison.table(subjects > 1);
}

}  // namespace connote
