#include <fmt/format.h>

#include <cmath>

#include "analysis/condition.h"
#include "analysis/portrayal.h"
#include "analysis/tally.h"
#include "analysis/wording.h"
#include "connote/error.h"
#include "stats/multiple_testing.h"

namespace connote {
namespace {

// Each level against the rest takes time in proportion to levels times documents.
constexpr std::size_t kMostLevels = 2000;

struct Side {
  std::string name;
  Estimate score;
  long long count = 0;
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
  Comparison(const Inquiry& inquiry, const Tally& tally) : inquiry_(inquiry), tally_(tally) {}

  // The first subject against each other one, in every level that has both.
  void between_subjects() {
    std::size_t one_sided = 0;
    for (std::size_t level = 0; level < tally_.levels().size(); ++level) {
      const Tally::Cell* first = tally_.find(SubjectId{}, level);
      for (std::uint32_t other = 1; other < inquiry_.roster.subjects().size(); ++other) {
        const Tally::Cell* second = tally_.find(SubjectId{other}, level);
        one_sided += (first == nullptr) != (second == nullptr);
        if (first && second) add(level, name_of(*first), first->totals, name_of(*second), second->totals);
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
    if (cells.size() == 2)
      return add(0, level_of(cells[0]), cells[0].totals, level_of(cells[1]), cells[1].totals);
    for (const Tally::Cell& cell : cells) {
      std::vector<Totals> rest(cell.totals.size());
      for (const Tally::Cell& other : cells) {
        for (std::size_t at = 0; at < rest.size() && &other != &cell; ++at) rest[at].add(other.totals[at]);
      }
      add(0, level_of(cell), cell.totals, "all others", rest);
    }
  }

  Table table(bool with_levels) {
    TableBuilder table;
    if (with_levels) tally_.add_level_columns(table, column_of(rows_, &Row::level));
    table.add("dimension", rows_, &Row::dimension);
    for (const auto& [name, side] : {std::pair("first", &Row::first), std::pair("second", &Row::second)}) {
      const std::vector<Side> sides = column_of(rows_, side);
      table.add(name, sides, &Side::name);
      add_estimates(table, fmt::format("{}_score", name), column_of(sides, &Side::score));
      table.add(fmt::format("{}_score_n", name), sides, &Side::count);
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
  const std::string& level_of(const Tally::Cell& cell) const { return tally_.levels()[cell.level]; }

  void add(std::size_t level, const std::string& first_name, std::span<const Totals> first,
           const std::string& second_name, std::span<const Totals> second) {
    const auto side = [&](const std::string& name, const Totals& totals) {
      return Side{name, totals.mean(inquiry_.corpus), std::llround(totals.weight())};
    };
    for (std::size_t at = 0; at < first.size(); ++at) {
      const Dimension& dimension = inquiry_.scorer.dimensions()[at];
      if (dimension.is_total) continue;
      rows_.push_back({level, dimension.name, side(first_name, first[at]), side(second_name, second[at]),
                       first[at].mean_less(inquiry_.corpus, second[at])});
    }
  }

  const Inquiry& inquiry_;
  const Tally& tally_;
  std::vector<Row> rows_;
  std::vector<std::string> notes_ = tally_.notes();
};

StudyColumn period_column(const Corpus& corpus, const std::string& date) {
  const DateSplit split(date);
  const auto period_of = [&](const CorpusDocument& document) { return split.period_of(document.date); };
  return {.name = "period", .values = column_of(corpus.documents(), period_of), .follows_date = true};
}

std::optional<StudyColumn> split_column(const Corpus& corpus, const CompareOptions& options) {
  if (!options.by.empty() && !options.split.empty())
    throw InputError("Give --by or --split, not both. --where can narrow either.");
  if (!options.split.empty()) return period_column(corpus, options.split);
  if (!options.by.empty()) return find_column(corpus, options.by);
  return std::nullopt;
}

}  // namespace

Table comparison_table(const Scorer& scorer, const CompareOptions& options) {
  const std::optional<StudyColumn> by = split_column(scorer.corpus(), options);
  for (const Dimension& dimension : scorer.dimensions()) {
    if (dimension.is_total)
      throw InputError(
          fmt::format("{} is a count, not a score to compare. `connote people` gives it.", dimension.name));
  }
  Inquiry inquiry = make_inquiry(scorer, options, 0, by ? &*by : nullptr);
  if (options.subjects.names.empty() && options.subjects.group.empty()) inquiry.roster.pool("Everyone");
  const std::size_t subjects = inquiry.roster.subjects().size();
  if (subjects < (by ? 1 : 2)) {
    throw InputError(
        "There is nothing to compare. Name two people, or give --group gender, or name one person with --by "
        "COLUMN or --split DATE.");
  }

  const Tally tally(inquiry, by ? &*by : nullptr);
  Comparison comparison(inquiry, tally);
  subjects == 1 ? comparison.between_levels(by->name) : comparison.between_subjects();
  return comparison.table(subjects > 1);
}

}  // namespace connote
