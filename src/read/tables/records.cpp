#include "read/tables/records.h"

#include <fmt/format.h>

#include <algorithm>

#include "read/pattern.h"
#include "read/tables/grid.h"
#include "text/unicode.h"

namespace connote {

std::string_view Record::value(std::string_view column) const {
  const auto found = std::ranges::find(fields, column, &Fields::value_type::first);
  return found == fields.end() ? std::string_view() : found->second;
}

std::unique_ptr<RecordSource> open_records(const InputFile& file, Format format, HeaderRow header) {
  if (format == Format::json) return open_json(file);
  if (format == Format::parquet) return open_parquet(file);
  return records_of(format == Format::xlsx ? open_xlsx(file) : open_delimited(file), header);
}

std::string column_key(std::string_view name) {
  std::string key = fold(name);
  std::erase_if(key, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
  return key;
}

std::optional<std::size_t> column_named(std::span<const std::string> columns, std::string_view name) {
  auto found = std::ranges::find(columns, name);
  if (found == columns.end()) found = std::ranges::find(columns, column_key(name), column_key);
  if (found == columns.end()) return std::nullopt;
  return found - columns.begin();
}

std::string cell_of_list(std::span<const std::string> items) {
  constexpr std::size_t kLongestTag = 40;
  static const Pattern kSentence(R"re( \p{Ll}.*[.!?]["”']?$)re");
  const bool is_prose = std::ranges::any_of(items, [](const std::string& item) {
    return item.size() > kLongestTag || RE2::PartialMatch(item, kSentence);
  });
  std::string text;
  for (const std::string& item : items) {
    if (!item.empty()) text.append(text.empty() ? "" : is_prose ? "\n\n" : "; ").append(item);
  }
  return text;
}

std::string place_of_row(std::string_view file, std::size_t number) {
  return fmt::format("{}, row {}", file, number);
}

void check_width(const InputFile& file, std::size_t columns) {
  constexpr std::size_t kMaxColumns = 16'384;
  if (columns > kMaxColumns) throw UnreadableFile(file, fmt::format("it has over {} columns", kMaxColumns));
}

}  // namespace connote
