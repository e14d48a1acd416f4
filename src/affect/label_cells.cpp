#include "affect/label_cells.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "connote/error.h"
#include "lexicon/lexicon_table.h"
#include "read/lines.h"
#include "text/unicode.h"

namespace connote {
namespace {

using Row = TextTable::Row;

constexpr std::size_t kMostLabels = 200;
// Whole numbers with more values than this are taken for a scale.
constexpr std::size_t kMostNumberedClasses = 30;

bool is_blank(const std::string& cell) { return LexiconTable::Cell{cell}.is_missing(); }

std::optional<bool> yes_or_no(const std::string& cell) {
  const std::string word = fold(cell);
  if (parse_number(cell) == 1 || is_one_of(word, {"true", "t", "yes", "y", "x"})) return true;
  if (parse_number(cell) == 0 || is_one_of(word, {"false", "f", "no", "n"})) return false;
  return std::nullopt;
}

// "Joy" is "joy", and "1.0" is "1".
std::string key_of(std::string_view label) {
  const auto number = label.find(',') == label.npos ? parse_number(label) : std::nullopt;
  return number ? fmt::to_string(*number + 0) : fold(squeeze(label));
}

// The labels of "joy, anger", "joy|anger" or "['joy', 'anger']".
std::vector<std::string> parts_of(std::string_view cell) {
  const bool is_list = cell.starts_with('[') && cell.ends_with(']');
  std::vector<std::string> parts(1);
  for (const char byte : is_list ? cell.substr(1, cell.size() - 2) : cell) {
    if (byte == ',' || byte == ';' || byte == '|') {
      parts.emplace_back();
    } else if (!is_list || (byte != '"' && byte != '\'')) {
      parts.back() += byte;
    }
  }
  for (std::string& part : parts) part = squeeze(part);
  std::erase(parts, "");
  return parts;
}

// Lists show themselves by parts that also come in other company, which those of "Smith, John" do not.
bool holds_lists(const std::set<std::string>& cells) {
  std::set<std::string> parts;
  std::size_t uses = 0;
  bool several = false;
  for (const std::string& cell : cells) {
    const std::vector<std::string> own = parts_of(cell);
    parts.insert(own.begin(), own.end());
    uses += own.size();
    several = several || own.size() > 1;
  }
  return several && uses > parts.size();
}

AffectTask task_of_column(const TextTable& table, std::size_t column) {
  std::set<std::string> cells;
  for (const Row& row : table.rows) {
    if (!is_blank(row.cells[column])) cells.insert(key_of(row.cells[column]));
  }
  const auto numbers =
      std::ranges::count_if(cells, [](const auto& cell) { return parse_cell(cell, true).has_value(); });
  const bool lists = holds_lists(cells);
  if (lists && numbers == std::ssize(cells)) {
    throw InputError(
        fmt::format("{}: the commas in {} could mark decimals or divide labels. Choose with "
                    "⟨task numeric⟩ or ⟨task multi-label⟩.",
                    table.source, table.header[column]));
  }
  if (lists) return AffectTask::multi_label;
  const bool has_fraction = std::ranges::any_of(
      cells, [](const std::string& cell) { return std::fmod(parse_cell(cell, true).value_or(0), 1) != 0; });
  const bool is_scale =
      2 * numbers > std::ssize(cells) && (has_fraction || cells.size() > kMostNumberedClasses);
  return is_scale ? AffectTask::numeric : AffectTask::single_label;
}

AffectTask task_of(const TextTable& table, std::span<const std::size_t> columns) {
  if (columns.size() == 1) return task_of_column(table, columns[0]);
  const bool has_amounts = std::ranges::any_of(table.rows, [&](const Row& row) {
    return std::ranges::any_of(columns, [&](std::size_t column) {
      return parse_number(row.cells[column]) && !yes_or_no(row.cells[column]);
    });
  });
  return has_amounts ? AffectTask::numeric : AffectTask::multi_label;
}

// A column for each label or scale.
void read_columns(const TextTable& table, std::span<const std::size_t> columns, LabelCells& cells) {
  constexpr double kLargest = 1e15;
  const bool numeric = cells.scheme.task == AffectTask::numeric;
  const bool decimal_commas = numeric && has_decimal_commas(table);
  std::vector<bool> complete(table.rows.size(), true);
  cells.targets = {table.rows.size(), columns.size()};
  for (std::size_t at = 0; at < columns.size(); ++at) {
    // Where only the labels that apply are marked, an empty cell says no.
    const bool only_marks = !numeric && std::ranges::none_of(table.rows, [&](const Row& row) {
      return yes_or_no(row.cells[columns[at]]) == false;
    });
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      const std::string& cell = table.rows[row].cells[columns[at]];
      const std::optional<double> value =
          numeric ? parse_cell(cell, decimal_commas) : std::optional<double>(yes_or_no(cell));
      if (value && std::abs(*value) <= kLargest) {
        cells.targets(row, at) = static_cast<float>(*value);
      } else if (is_blank(cell)) {
        complete[row] = complete[row] && only_marks && cell.empty();
      } else {
        throw InputError(fmt::format(
            "{}: \"{}\" in {} is {}.", table.place(table.rows[row]), cell, table.header[columns[at]],
            numeric ? "no usable number"
                    : "neither yes nor no. With several columns, each holds 1 and 0, or numbers"));
      }
    }
  }
  for (std::size_t row = 0; row < complete.size(); ++row) {
    if (complete[row]) cells.labelled.push_back(row);
  }
}

// One column that names the labels.
void read_names(const TextTable& table, std::size_t column, LabelCells& cells) {
  const bool several = cells.scheme.task == AffectTask::multi_label;
  std::vector<std::vector<std::string>> given(table.rows.size());
  // Numbers come in their order, and then the rest in that of the alphabet. Each keeps its first spelling.
  std::map<std::pair<double, std::string>, std::string> sorted;
  for (std::size_t row = 0; row < given.size(); ++row) {
    const std::string& cell = table.rows[row].cells[column];
    if (is_blank(cell) && !(several && cell.empty())) continue;
    cells.labelled.push_back(row);
    for (const std::string& label : several ? parts_of(cell) : std::vector{cell}) {
      const std::string& key = given[row].emplace_back(key_of(label));
      sorted.try_emplace({parse_number(key).value_or(HUGE_VAL), key}, parse_number(key) ? key : label);
    }
  }
  std::vector<std::string>& names = cells.scheme.names;
  std::map<std::string, std::size_t> positions;
  for (const std::string& name : names) positions.emplace(key_of(name), positions.size());
  for (const auto& [order, spelling] : sorted) {
    if (positions.emplace(order.second, names.size()).second) names.push_back(spelling);
  }
  if (names.size() > kMostLabels) {
    throw InputError(
        fmt::format("{}: {} has {} different labels, and {} is the most. Is it the right column, or "
                    "one for ⟨task numeric⟩?",
                    table.source, table.header[column], names.size(), kMostLabels));
  }
  cells.targets = {given.size(), names.size()};
  for (std::size_t row = 0; row < given.size(); ++row) {
    for (const std::string& key : given[row]) cells.targets(row, positions.at(key)) = 1;
  }
  const auto empty =
      std::ranges::count_if(cells.labelled, [&](std::size_t row) { return given[row].empty(); });
  if (empty > 0)
    cells.notes.push_back(
        fmt::format("Rows with an empty cell, taken to have none of the labels: {}.", empty));
}

}  // namespace

LabelCells read_label_cells(const TextTable& table, std::span<const std::size_t> columns,
                            std::optional<AffectTask> task, const LabelScheme* known) {
  LabelCells cells{.scheme = {known ? known->task : task ? *task : task_of(table, columns)}};
  LabelScheme& scheme = cells.scheme;
  for (const std::size_t column : columns) scheme.columns.push_back(table.header[column]);
  if (known) scheme.names = known->names;
  if (scheme.task == AffectTask::single_label && columns.size() > 1) {
    throw InputError(
        fmt::format("A single label comes from one column, and ⟨label⟩ names {}.", columns.size()));
  }
  if (columns.size() == 1 && scheme.task != AffectTask::numeric) {
    read_names(table, columns[0], cells);
    const bool are_numbers =
        scheme.names.size() > 2 &&
        std::ranges::all_of(scheme.names, [](const auto& name) { return parse_number(name).has_value(); });
    if (!task && !known && are_numbers && scheme.task == AffectTask::single_label) {
      cells.notes.push_back(fmt::format(
          "The numbers in {} are taken for classes. For a scale, give ⟨task numeric⟩.", scheme.columns[0]));
    }
    return cells;
  }
  if (!known) scheme.names = scheme.columns;
  if (scheme.names.size() != columns.size()) {
    throw InputError(
        fmt::format("⟨label⟩ must name a column for each of the model's {}.", fmt::join(scheme.names, ", ")));
  }
  read_columns(table, columns, cells);
  return cells;
}

}  // namespace connote
