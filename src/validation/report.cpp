#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <map>
#include <set>

#include "connote/error.h"
#include "read/lines.h"
#include "read/table.h"
#include "stats/agreement.h"
#include "stats/estimate.h"
#include "text/unicode.h"
#include "text/wording.h"
#include "validation/codes.h"

namespace connote {
namespace {

struct CodedCell {
  std::string text;
  std::string place;  // For messages.
};

struct Coded {
  std::string place;  // Of its first row.
  std::map<Asked, std::vector<CodedCell>> cells;
  std::optional<ValidationItem> item;
};
using CodedItems = std::map<std::uint64_t, Coded>;

// Returns how many of the sheet's rows have no code. It need not have every column.
std::size_t read_sheet(const TextTable& sheet, CodedItems& items) {
  const std::size_t item_column = sheet.column({"item"});
  std::set<std::uint64_t> seen;
  std::size_t blank = 0;
  for (const TextTable::Row& row : sheet.rows) {
    const std::string name = fold(row.cells[item_column]);
    std::uint64_t key = 0;
    if (!name.empty()) std::from_chars(name.data() + 1, name.data() + name.size(), key, 16);
    if (item_name(key) != name)
      throw InputError(sheet.place(row) + ": `item` is not as the sheet had it. Restore it.");
    if (!seen.insert(key).second)
      throw InputError(sheet.place(row) + ": this item comes twice. Give each coder a file of their own.");
    Coded& coded = items.try_emplace(key, sheet.place(row)).first->second;
    bool has_code = false;
    for (const CodedColumn& column : coded_columns()) {
      const std::optional<std::size_t> at = sheet.find_column({column.name});
      if (!at || row.cells[*at].empty()) continue;
      coded.cells[column.asked].push_back({row.cells[*at], sheet.place(row)});
      has_code = true;
    }
    blank += !has_code;
  }
  return blank;
}

std::vector<int> codes_of(const CodedColumn& column, const Coded& coded, Codebook& codebook) {
  const auto cells = coded.cells.find(column.asked);
  if (cells == coded.cells.end()) return {};
  return column_of(cells->second, [&](const CodedCell& cell) {
    const std::optional<int> code = codebook.parse(column.asked, *coded.item, cell.text);
    if (!code)
      throw InputError(fmt::format("{}: \"{}\" is no code for {}. Write {}.", cell.place, cell.text,
                                   column.name, column.choices));
    return *code;
  });
}

struct Stratum {
  double events = 0;
  double coded = 0;
  double confirmed = 0;  // An item counts by the share of its coders who agree with connote.
};

using Strata = std::array<Stratum, kStrata>;

struct Row {
  std::string measure;
  std::string_view role = "all";
  std::string_view gender = "all";
  double estimate = NAN;
  std::optional<Interval> interval;
  std::size_t items = 0;
};

// Weights each stratum by its events, and takes Wilson's interval at Kish's effective size.
Row precision(Row row, const Strata& strata) {
  double events = 0;
  double confirmed = 0;
  double squares = 0;
  for (std::size_t at = 0; at < kStrata; ++at) {
    const Stratum& stratum = strata[at];
    const bool in_role = is_one_of(row.role, {"all", label(static_cast<Role>(at / kGenderNames.size()))});
    if (stratum.coded == 0 || !in_role ||
        !is_one_of(row.gender, {"all", kGenderNames[at % kGenderNames.size()]}))
      continue;
    events += stratum.events;
    confirmed += stratum.events * stratum.confirmed / stratum.coded;
    squares += stratum.events * stratum.events / stratum.coded;
    row.items += static_cast<std::size_t>(stratum.coded);
  }
  if (row.items == 0) return row;
  const double size = events * events / squares;
  row.estimate = confirmed / events;
  row.interval = wilson_interval(row.estimate * size, size);
  return row;
}

// Roles and genders are given for each stratum, and the rest by gender.
void add_precisions(const CodedColumn& column, const Strata& strata, std::vector<Row>& rows) {
  std::vector<std::string_view> roles = {"all"};
  if (column.asked <= Asked::gender) roles.insert(roles.end(), {label(Role::agent), label(Role::patient)});
  std::vector<std::string_view> genders = {"all"};
  genders.insert(genders.end(), kGenderNames.begin(), kGenderNames.end());
  for (const std::string_view role : roles) {
    for (const std::string_view gender : genders) {
      Row row = precision({fmt::format("{}_precision", column.name), role, gender}, strata);
      if (row.items > 0) rows.push_back(std::move(row));
    }
  }
}

void add_rows(const CodedColumn& column, const CodedItems& items, Codebook& codebook, Strata strata,
              std::vector<Row>& rows) {
  std::vector<std::vector<int>> shared;
  std::vector<std::vector<int>> with_connote;
  std::size_t answered = 0;
  for (const auto& [key, coded] : items) {
    const std::vector<int> codes = codes_of(column, coded, codebook);
    if (codes.size() > 1) shared.push_back(codes);
    const std::optional<int> answer = codebook.answer(column.asked, *coded.item);
    if (codes.empty() || !answer) continue;
    ++answered;
    ++strata[coded.item->stratum()].coded;
    strata[coded.item->stratum()].confirmed +=
        static_cast<double>(std::ranges::count(codes, *answer)) / codes.size();
    for (const int code : codes) with_connote.push_back({*answer, code});
  }
  add_precisions(column, strata, rows);
  const auto add_alpha = [&](std::string_view suffix, std::span<const std::vector<int>> units,
                             std::size_t count) {
    if (count == 0) return;
    rows.push_back({.measure = fmt::format("{}_{}", column.name, suffix),
                    .estimate = krippendorff_alpha(units, column.scale).value_or(NAN),
                    .items = count});
  };
  add_alpha("alpha", shared, shared.size());
  // Most events are neither high nor low, happened and are the writer's, so much agreement on these is
  // chance.
  if (column.asked > Asked::gender) add_alpha("connote_alpha", with_connote, answered);
}

}  // namespace

Table coding_report(const Corpus& corpus, std::span<const std::filesystem::path> sheets,
                    const Filters& filters) {
  CodedItems items;
  std::size_t blank = 0;
  std::set<std::filesystem::path> files;
  for (const std::filesystem::path& sheet : sheets) {
    if (!files.insert(weakly_canonical(sheet)).second)
      throw InputError(sheet.string() + " is given twice, and would agree with itself.");
    blank += read_sheet(read_table(sheet), items);
  }
  Strata strata;
  std::vector<std::string> notes = for_each_item(corpus, filters, [&](const ValidationItem& item) {
    ++strata[item.stratum()].events;
    if (const auto coded = items.find(item.key); coded != items.end()) coded->second.item = item;
  });
  for (const auto& [key, coded] : items) {
    if (!coded.item)
      throw InputError(coded.place +
                       ": the study has no such item. Use the study and the filters that drew the sheet.");
  }
  std::vector<Row> rows;
  Codebook codebook(corpus, column_of(items, [](const auto& entry) { return *entry.second.item; }));
  for (const CodedColumn& column : coded_columns()) add_rows(column, items, codebook, strata, rows);
  if (rows.empty())
    throw InputError(
        "No row has a code. Fill in `role`, `gender` or another blank column, and save the sheet.");
  if (blank > 0) notes.push_back(fmt::format("Left out for having no code: {}.", counted(blank, "row")));
  if (sheets.size() == 1) notes.emplace_back("Agreement between coders needs a second ⟨codes⟩.");
  return TableBuilder()
      .add("measure", rows, &Row::measure)
      .add("role", rows, &Row::role)
      .add("gender", rows, &Row::gender)
      .add("estimate", rows, &Row::estimate)
      .add("low", rows, [](const Row& row) { return row.interval ? row.interval->low : NAN; })
      .add("high", rows, [](const Row& row) { return row.interval ? row.interval->high : NAN; })
      .add("items", rows, &Row::items)
      .finish(std::move(notes));
}

}  // namespace connote
