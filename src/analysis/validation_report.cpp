#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <map>
#include <set>

#include "analysis/validation.h"
#include "analysis/wording.h"
#include "connote/error.h"
#include "read/lines.h"
#include "read/table.h"
#include "stats/agreement.h"
#include "stats/estimate.h"
#include "text/unicode.h"

namespace connote {
namespace {

// What coders are asked. A code is the position of a Role or a Gender, or kNeither.
enum class Asked { role, gender };
constexpr std::array<std::string_view, 2> kAskedNames = {"role", "gender"};
constexpr int kNeither = 2;

struct Coded {
  std::string place;  // Of its first row, for messages.
  std::array<std::vector<int>, kAskedNames.size()> codes;
  std::optional<ValidationItem> item;
};

using CodedItems = std::map<std::uint64_t, Coded>;

std::optional<int> parse_code(Asked asked, std::string_view cell) {
  if (asked == Asked::gender) {
    const std::optional<Gender> gender = parse_gender(cell);
    return gender ? std::optional(static_cast<int>(*gender)) : std::nullopt;
  }
  const std::string word = fold(cell);
  if (is_one_of(word, {"agent", "a"})) return static_cast<int>(Role::agent);
  if (is_one_of(word, {"patient", "p"})) return static_cast<int>(Role::patient);
  if (is_one_of(word, {"neither", "none", "n"})) return kNeither;
  return std::nullopt;
}

// Returns how many of the sheet's rows have no code.
std::size_t read_sheet(const TextTable& sheet, CodedItems& items) {
  const std::size_t item_column = sheet.column({"item"});
  const std::array columns = {sheet.column({"role"}), sheet.column({"gender"})};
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
    blank += row.cells[columns[0]].empty() && row.cells[columns[1]].empty();
    for (const Asked asked : {Asked::role, Asked::gender}) {
      const std::string& cell = row.cells[columns[index_of(asked)]];
      if (cell.empty()) continue;
      const std::optional<int> code = parse_code(asked, cell);
      if (!code) {
        throw InputError(fmt::format(
            "{}: \"{}\" is no code for {}. Write {}.", sheet.place(row), cell, kAskedNames[index_of(asked)],
            asked == Asked::role ? "agent, patient or neither" : "female, male, neutral, group or unknown"));
      }
      coded.codes[index_of(asked)].push_back(*code);
    }
  }
  return blank;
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

void add_rows(Asked asked, const CodedItems& items, Strata strata, std::vector<Row>& rows) {
  const std::string_view name = kAskedNames[index_of(asked)];
  std::vector<std::vector<int>> shared;
  for (const auto& [key, coded] : items) {
    const std::vector<int>& codes = coded.codes[index_of(asked)];
    if (codes.empty()) continue;
    const int answer =
        asked == Asked::role ? static_cast<int>(coded.item->role) : static_cast<int>(coded.item->gender);
    ++strata[coded.item->stratum()].coded;
    strata[coded.item->stratum()].confirmed +=
        static_cast<double>(std::ranges::count(codes, answer)) / codes.size();
    if (codes.size() > 1) shared.push_back(codes);
  }
  std::vector<std::string_view> genders = {"all"};
  genders.insert(genders.end(), kGenderNames.begin(), kGenderNames.end());
  for (const std::string_view role : {std::string_view("all"), label(Role::agent), label(Role::patient)}) {
    for (const std::string_view gender : genders) {
      Row row = precision({fmt::format("{}_precision", name), role, gender}, strata);
      if (row.items > 0) rows.push_back(std::move(row));
    }
  }
  if (shared.empty()) return;
  rows.push_back({.measure = fmt::format("{}_alpha", name),
                  .estimate = krippendorff_alpha(shared).value_or(NAN),
                  .items = shared.size()});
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
  for (const Asked asked : {Asked::role, Asked::gender}) add_rows(asked, items, strata, rows);
  if (rows.empty()) throw InputError("No row has a code. Fill in `role` and `gender`, and save the sheet.");
  if (blank > 0) notes.push_back(fmt::format("Left out for having no code: {}.", counted(blank, "row")));
  if (sheets.size() == 1) notes.emplace_back("Agreement between coders needs a second --codes.");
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
