#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <unordered_map>

#include "connote/error.h"
#include "lexicon/rated_rows.h"
#include "raters/rated_words.h"
#include "read/lines.h"
#include "stats/moments.h"
#include "text/unicode.h"

namespace connote {
namespace {

using TableCell = LexiconTable::Cell;

// One filled cell.
struct Label {
  const LexiconTable::Row* row = nullptr;
  std::size_t column = 0;
  std::size_t word = 0;
  std::string rater;  // Empty if the table does not say.
  bool adjudicates = false;
  double value = 0;

  const TableCell& cell() const { return row->cells[column]; }
};

// "total" and "average" are words too, so the row must also hold the sums or means of those above it.
bool ends_in_summary(const LexiconTable& table, const RaterLayout& layout) {
  constexpr double kRounding = 0.005;
  if (table.rows.size() < 3) return false;
  const std::vector<TableCell>& last = table.rows.back().cells;
  const auto sums_up = [&](std::size_t column) {
    Moments above;
    for (const LexiconTable::Row& row : std::span(table.rows).first(table.rows.size() - 1)) {
      if (const auto number = row.cells[column].number) above.add(*number);
    }
    const double value = last[column].number.value_or(kUndefined);
    return std::abs(value - above.mean) <= kRounding ||
           std::abs(value - above.mean * above.count) <= kRounding;
  };
  return is_one_of(label_key(last[layout.word].text),
                   {"total", "totals", "grand_total", "sum", "mean", "average"}) &&
         std::ranges::all_of(layout.labels, sums_up);
}

std::vector<Label> filled_cells(const LexiconTable& table, const RaterLayout& layout, RatedWords& rated) {
  std::unordered_map<std::string, std::size_t> positions;
  std::vector<Label> labels;
  const bool has_summary = ends_in_summary(table, layout);
  if (has_summary)
    rated.notes.push_back(fmt::format("{} sums up the others, and is left out.", table.rows.back().place));
  for (const LexiconTable::Row& row :
       std::span(table.rows).first(table.rows.size() - (has_summary ? 1 : 0))) {
    const std::string word = entry_key(row.cells[layout.word].text);
    const std::size_t position = word.empty() ? 0 : positions.emplace(word, positions.size()).first->second;
    if (!word.empty() && position == rated.words.size()) rated.words.push_back({word});
    const auto add = [&](std::size_t column, const std::string& rater, bool adjudicates) {
      if (row.cells[column].is_missing()) return;
      if (word.empty()) throw InputError(fmt::format("{}: there is a label but no word.", row.place));
      labels.push_back({&row, column, position, rater, adjudicates});
    };
    for (const std::size_t column : layout.labels) {
      const std::string rater = layout.rater               ? entry_key(row.cells[*layout.rater].text)
                                : layout.labels.size() > 1 ? table.header[column]
                                                           : "";
      add(column, rater, !rater.empty() && rater == layout.adjudicating_rater);
    }
    if (layout.adjudicator) add(*layout.adjudicator, "", true);
  }
  if (labels.empty()) throw InputError(fmt::format("{}: no word has a label.", table.source));
  if (!layout.adjudicating_rater.empty() && std::ranges::none_of(labels, &Label::adjudicates)) {
    throw InputError(fmt::format("{}: ⟨adjudicator⟩ names \"{}\", which is neither a column nor a rater.",
                                 table.source, layout.adjudicating_rater));
  }
  return labels;
}

// A few words among numbers are slips, unless the user has asked for labels to be counted.
void give_values(const LexiconTable& table, std::span<Label> labels, std::optional<Adjudication> rule,
                 RatedWords& rated) {
  const auto is_number = [](const Label& label) { return label.cell().number.has_value(); };
  const auto text = std::ranges::find_if_not(labels, is_number);
  const bool mostly_numbers = 2 * std::ranges::count_if(labels, is_number) > std::ssize(labels);
  if (text != labels.end() && (rule ? rule == Adjudication::mean : mostly_numbers)) {
    throw InputError(
        fmt::format("{}: \"{}\" in {} is no number. Correct it, or count labels with ⟨rule majority⟩.",
                    text->row->place, text->cell().text, table.header[text->column]));
  }
  std::unordered_map<std::string, std::size_t> positions;
  for (Label& label : labels) {
    if (text == labels.end()) {
      label.value = *label.cell().number;
      continue;
    }
    const auto [position, is_new] = positions.emplace(fold(label.cell().text), positions.size());
    if (is_new) rated.labels.push_back(position->first);
    label.value = static_cast<double>(position->second);
  }
}

// A column of frequencies or parts of speech would pass for one more rater.
void refuse_stray_column(const LexiconTable& table, const RaterLayout& layout, std::span<const Label> labels,
                         bool are_numbers) {
  constexpr std::size_t kFewestToJudge = 5;
  std::map<std::size_t, std::vector<double>> columns;
  for (const Label& label : labels) columns[label.column].push_back(label.value);
  for (const std::size_t column : layout.labels) {
    std::vector<double> own = columns[column];
    std::set<double> others;
    for (const auto& [other, values] : columns) {
      if (other != column) others.insert(values.begin(), values.end());
    }
    if (own.size() < kFewestToJudge || others.size() < 2) continue;
    std::ranges::sort(own);
    const double middle = own[own.size() / 2];
    const double beyond = std::max(*others.begin() - middle, middle - *others.rbegin());
    if (are_numbers ? beyond > *others.rbegin() - *others.begin()
                    : std::ranges::none_of(own, [&](double value) { return others.contains(value); })) {
      throw InputError(fmt::format("{}: the column {} is unlike the others. Name the raters' with ⟨columns⟩.",
                                   table.source, table.header[column]));
    }
  }
}

// A rater counts once for a word.
void gather(std::span<const Label> labels, RatedWords& rated) {
  std::map<std::tuple<std::size_t, bool, std::string_view>, std::pair<std::size_t, Moments>> given;
  std::size_t repeats = 0;
  for (const Label& label : labels) {
    RatedWords::Word& word = rated.words[label.word];
    if (label.rater.empty() && !label.adjudicates) {
      word.values.push_back(label.value);
      continue;
    }
    auto& [position, moments] = given[{label.word, label.adjudicates, label.rater}];
    if (moments.count > 0 && moments.mean != label.value && rated.rule != Adjudication::mean) {
      throw InputError(fmt::format("{}: {} has given \"{}\" another label before. Keep one of them.",
                                   label.row->place, label.adjudicates ? "the adjudicator" : label.rater,
                                   word.text));
    }
    moments.add(label.value);
    if (label.adjudicates) {
      word.adjudicated = label.value;
    } else if (moments.count == 1) {
      position = word.values.size();
      word.values.push_back(label.value);
    } else {
      word.values[position] = moments.mean;
      ++repeats;
    }
  }
  if (repeats > 0) {
    rated.notes.push_back(fmt::format(
        "Labels of a word that their rater had already rated: {}. Each rater counts once.", repeats));
  }
}

}  // namespace

RatedWords read_labels(const LexiconTable& table, const RaterLayout& layout,
                       std::optional<Adjudication> rule) {
  RatedWords rated{.notes = {layout.note}};
  std::vector<Label> labels = filled_cells(table, layout, rated);
  give_values(table, labels, rule, rated);
  const bool has_adjudicator = layout.adjudicator || !layout.adjudicating_rater.empty();
  rated.rule = rule.value_or(has_adjudicator        ? Adjudication::adjudicator
                             : rated.labels.empty() ? Adjudication::mean
                                                    : Adjudication::majority);
  if (has_adjudicator && rated.rule != Adjudication::adjudicator) {
    std::erase_if(labels, std::mem_fn(&Label::adjudicates));
    rated.notes.emplace_back("The adjudicator's labels are not used.");
  }
  if (layout.labels.size() > 1) refuse_stray_column(table, layout, labels, rated.labels.empty());
  if (rated.rule == Adjudication::mean) {
    std::vector<std::pair<float, std::string_view>> ratings;
    ratings.reserve(labels.size());
    for (const Label& label : labels) ratings.emplace_back(label.value, rated.words[label.word].text);
    refuse_outlier(table.source, std::move(ratings));
  }
  gather(labels, rated);
  for (std::size_t word = 0; word < rated.words.size(); ++word) {
    std::vector<Judgement>& judgements = rated.questions.emplace_back();
    for (const double value : rated.codes.emplace_back(rated.words[word].values)) {
      judgements.push_back({{word, value}});
    }
  }
  return rated;
}

}  // namespace connote
