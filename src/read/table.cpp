#include "read/table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cmath>
#include <unordered_map>

#include "read/lines.h"
#include "read/memory_tables.h"
#include "read/pattern.h"
#include "read/tables/records.h"

namespace connote {

std::optional<std::size_t> TextTable::find_column(std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    if (const auto found = column_named(header, name)) return found;
  }
  return std::nullopt;
}

std::size_t TextTable::column(std::initializer_list<std::string_view> names) const {
  if (const auto found = find_column(names)) return *found;
  throw InputError(fmt::format("{}: no column is named {}. Its columns are: {}", source,
                               fmt::join(names.begin(), names.end(), " or "), fmt::join(header, ", ")));
}

std::string TextTable::place(const Row& row) const { return place_of_row(source, row.number); }

TextTable read_table(const std::filesystem::path& path, HeaderRow header) {
  return read_table(InputFile{path}, header);
}

TextTable read_table(const InputFile& file, HeaderRow header) {
  // A pipe can be opened only once, which leaves no look at its content.
  const Format format =
      is_regular_file(file.path) || memory_table(file.path) ? format_of(file) : Format::delimited;
  const auto records = open_records(file, format, header);
  TextTable table{.source = file.name, .header = records->header()};
  std::unordered_map<std::string, std::size_t> positions;
  for (const std::string& name : table.header) positions.emplace(name, positions.size());
  while (auto record = records->next()) {
    TextTable::Row row{record->number, std::vector<std::string>(table.header.size())};
    if (!record->problem.empty()) throw InputError(fmt::format("{}: {}", table.place(row), record->problem));
    for (const auto& [name, value] : record->fields) {
      const auto [position, is_new] = positions.emplace(name, positions.size());
      if (is_new) {
        table.header.push_back(name);
        row.cells.emplace_back();
        check_width(file, table.header.size());
      }
      row.cells[position->second] = trim(value);
    }
    table.rows.push_back(std::move(row));
  }
  for (TextTable::Row& row : table.rows) row.cells.resize(table.header.size());
  return table;
}

std::optional<double> parse_number(std::string_view cell) {
  static const Pattern kEitherWay(R"(-?[1-9]\d{0,2},\d{3})");
  static const Pattern kGroupedByCommas(R"(-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?)");
  static const Pattern kGroupedByStops(R"(-?[1-9]\d{0,2}(?:(?:\.\d{3})+,\d+|(?:\.\d{3}){2,}))");
  constexpr std::string_view kMinusSign = "−";
  std::string number(trim(cell));
  if (number.starts_with('+')) number.erase(0, 1);
  if (number.starts_with(kMinusSign)) number.replace(0, kMinusSign.size(), "-");
  if (number.find(',') != std::string::npos || std::ranges::count(number, '.') > 1) {
    if (RE2::FullMatch(number, kEitherWay)) return std::nullopt;
    if (RE2::FullMatch(number, kGroupedByCommas)) std::erase(number, ',');
    if (RE2::FullMatch(number, kGroupedByStops)) std::erase(number, '.');
    std::ranges::replace(number, ',', '.');
  }
  double value = 0;
  const char* const end = number.data() + number.size();
  const auto [stop, error] = std::from_chars(number.data(), end, value);
  if (error != std::errc() || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

bool has_decimal_commas(const TextTable& text) {
  return std::ranges::any_of(text.rows, [](const TextTable::Row& row) {
    return std::ranges::any_of(row.cells, [](std::string_view cell) {
      const std::size_t mark = cell.find_last_of(",.");
      return mark != std::string_view::npos && cell[mark] == ',' && cell.find(',') == mark &&
             parse_number(cell);
    });
  });
}

std::optional<double> parse_cell(std::string_view cell, bool decimal_commas) {
  if (cell.empty()) return std::nullopt;
  if (const auto number = parse_number(cell); number || !decimal_commas) return number;
  std::string respelt(cell);
  std::ranges::replace(respelt, ',', '.');
  return parse_number(respelt);
}

}  // namespace connote
