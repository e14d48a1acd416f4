#include "affect/labelled_texts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "affect/label_cells.h"
#include "connote/error.h"
#include "model/head_math.h"
#include "read/html/fragment.h"
#include "read/lines.h"
#include "read/tables/columns.h"
#include "text/digest.h"
#include "text/unicode.h"

namespace connote {
namespace {

std::size_t named_column(const TextTable& table, const std::string& name, std::string_view flag) {
  if (const auto found = column_named(table.header, name)) return *found;
  throw InputError(fmt::format("{}: {} names \"{}\", but the columns are: {:.300}", table.source, flag, name,
                               fmt::to_string(fmt::join(table.header, ", "))));
}

// Columns that a model knows by name are put in its order.
std::vector<std::size_t> label_columns(const TextTable& table, std::vector<std::string> names,
                                       const LabelScheme* known) {
  if (known &&
      (names.empty() || std::ranges::is_permutation(names, known->names, {}, column_key, column_key))) {
    names = names.empty() ? known->columns : known->names;
  }
  std::vector<std::size_t> columns;
  for (const std::string& name : names) {
    const std::size_t column = named_column(table, name, "⟨label⟩");
    if (std::ranges::count(columns, column) == 0) columns.push_back(column);
  }
  if (!columns.empty()) return columns;
  if (const auto plain = table.find_column({"label", "labels"})) return {*plain};
  for (const std::string_view name :
       {"class", "sentiment", "emotion", "emotions", "stance", "polarity", "rating"}) {
    if (const auto found = table.find_column({name})) columns.push_back(*found);
  }
  if (columns.size() == 1) return columns;
  throw InputError(
      fmt::format("{}: name the column of labels with ⟨label⟩, and give ⟨no-header⟩ if the first row "
                  "is data. The columns are: {:.300}",
                  table.source, fmt::to_string(fmt::join(table.header, ", "))));
}

std::size_t text_column(const TextTable& table, const std::string& name,
                        std::span<const std::size_t> labels) {
  constexpr std::size_t kSampleRows = 200;
  if (!name.empty()) {
    const std::size_t column = named_column(table, name, "⟨text-column⟩");
    if (std::ranges::count(labels, column) == 0) return column;
    throw InputError(fmt::format("{} cannot be both the text and the label.", table.header[column]));
  }
  std::vector<Record> sample;
  for (const TextTable::Row& row : std::span(table.rows).first(std::min(kSampleRows, table.rows.size()))) {
    Fields& fields = sample.emplace_back(Record{row.number}).fields;
    for (std::size_t column = 0; column < table.header.size(); ++column) {
      if (std::ranges::count(labels, column) == 0)
        fields.emplace_back(table.header[column], row.cells[column]);
    }
  }
  return named_column(table, find_columns(InputFile{table.source}, sample, {}).text, "⟨text-column⟩");
}

// A column with one value says nothing of who wrote what.
std::optional<std::size_t> group_column(const TextTable& table, const std::string& name,
                                        std::span<const std::size_t> taken) {
  if (name == "none") return std::nullopt;
  if (!name.empty()) return named_column(table, name, "⟨group⟩");
  for (const std::string_view usual :
       {"author", "author_id", "authid", "user", "user_id", "username", "speaker", "speaker_id",
        "participant", "participant_id", "doc_id", "document_id", "document"}) {
    const auto column = table.find_column({usual});
    if (!column || std::ranges::count(taken, *column) > 0) continue;
    const auto differs = [&](const TextTable::Row& row) {
      return row.cells[*column] != table.rows[0].cells[*column];
    };
    if (std::ranges::any_of(table.rows, differs)) return column;
  }
  return std::nullopt;
}

// Joins the rows that share a key, directly or through others.
class Groups {
 public:
  explicit Groups(std::size_t rows) : leaders_(rows) { std::iota(leaders_.begin(), leaders_.end(), 0); }

  void link(std::size_t row, std::uint64_t key) {
    const std::size_t other = leader(first_with_.emplace(key, row).first->second);
    leaders_[leader(row)] = other;
  }

  std::size_t leader(std::size_t row) {
    while (leaders_[row] != row) row = leaders_[row] = leaders_[leaders_[row]];
    return row;
  }

 private:
  std::vector<std::size_t> leaders_;
  std::unordered_map<std::uint64_t, std::size_t> first_with_;
};

template <typename Value>
void keep(std::vector<Value>& values, std::span<const std::size_t> rows) {
  std::vector<Value> kept;
  kept.reserve(rows.size());
  for (const std::size_t row : rows) kept.push_back(std::move(values[row]));
  values = std::move(kept);
}

}  // namespace

std::size_t LabelledTexts::group_count() const { return groups.empty() ? 0 : std::ranges::max(groups) + 1; }

std::size_t LabelledTexts::texts_with(std::size_t label) const {
  if (scheme.task == AffectTask::numeric) return texts.size();
  std::size_t count = 0;
  for (std::size_t text = 0; text < texts.size(); ++text) count += targets(text, label) > 0 ? 1 : 0;
  return count;
}

std::uint64_t text_key(std::string_view text) { return Digest().add(fold(squeeze(text))).value(); }

Matrix rows_of(const Matrix& matrix, std::span<const std::size_t> rows) {
  return pick_rows(matrix, std::vector<std::uint32_t>(rows.begin(), rows.end()));
}

void keep_rows(LabelledTexts& labelled, std::span<const std::size_t> rows) {
  keep(labelled.texts, rows);
  keep(labelled.row_numbers, rows);
  keep(labelled.groups, rows);
  labelled.targets = rows_of(labelled.targets, rows);
  std::unordered_map<std::size_t, std::size_t> numbers;
  for (std::size_t& group : labelled.groups) group = numbers.emplace(group, numbers.size()).first->second;
}

LabelledTexts read_labelled_texts(const AffectTraining& options, const LabelScheme* known) {
  TextTable table = read_table(options.table, options.no_header ? HeaderRow::none : HeaderRow::first);
  if (table.rows.empty()) throw InputError(fmt::format("{} has no rows.", table.source));
  std::vector<std::size_t> columns = label_columns(table, options.labels, known);
  const bool as_trained =
      known && options.text_column.empty() && column_named(table.header, known->text_column);
  const std::size_t text = text_column(table, as_trained ? known->text_column : options.text_column, columns);
  LabelCells cells = read_label_cells(table, columns, options.task, known);
  cells.scheme.text_column = table.header[text];
  columns.push_back(text);
  const std::optional<std::size_t> group = group_column(table, options.group, columns);
  LabelledTexts labelled{.source = table.source,
                         .scheme = cells.scheme,
                         .targets = std::move(cells.targets),
                         .notes = std::move(cells.notes)};
  // As `affect predict` reads it.
  for (TextTable::Row& row : table.rows) {
    if (auto plain = without_markup(row.cells[text], {table.source})) row.cells[text] = std::move(*plain);
  }
  std::erase_if(cells.labelled, [&](std::size_t row) { return table.rows[row].cells[text].empty(); });
  if (cells.labelled.empty())
    throw InputError(fmt::format("{}: no row has both a text and a label.", table.source));
  if (const std::size_t unused = table.rows.size() - cells.labelled.size(); unused > 0) {
    labelled.notes.push_back(fmt::format("Rows left out for lacking a text or a label: {}.", unused));
  }
  Groups groups(table.rows.size());
  for (const std::size_t row : cells.labelled) {
    const std::vector<std::string>& own = table.rows[row].cells;
    groups.link(row, text_key(own[text]));
    if (group && !is_missing(own[*group])) groups.link(row, Digest().add("").add(own[*group]).value());
  }
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    labelled.texts.push_back(std::move(table.rows[row].cells[text]));
    labelled.row_numbers.push_back(table.rows[row].number);
    labelled.groups.push_back(groups.leader(row));
  }
  keep_rows(labelled, cells.labelled);
  if (group) {
    labelled.notes.push_back(fmt::format("Rows with the same {} stay together, which makes {} groups.",
                                         table.header[*group], labelled.group_count()));
  }
  return labelled;
}

}  // namespace connote
