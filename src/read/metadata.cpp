#include "read/metadata.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "read/tables/columns.h"

namespace connote {
namespace {

std::vector<Record> records_in(const TextTable& table) {
  std::vector<Record> records;
  for (const TextTable::Row& row : table.rows) {
    Record& record = records.emplace_back(Record{.number = row.number});
    for (std::size_t at = 0; at < row.cells.size(); ++at)
      record.fields.emplace_back(table.header[at], row.cells[at]);
  }
  return records;
}

// The id, then the file's path from ever further up, each with and without its extensions, then the URL.
std::vector<std::string> keys_of(const Document& document, const std::filesystem::path& file) {
  std::vector<std::string> keys = {document.id};
  const std::filesystem::path whole = file.lexically_normal();
  const std::vector<std::filesystem::path> parts(whole.begin(), whole.end());
  for (std::size_t first = 0; first < parts.size(); ++first) {
    std::filesystem::path tail;
    for (const auto& part : std::span(parts).subspan(first)) tail /= part;
    keys.push_back(tail.generic_string());
    keys.push_back(without_extensions(tail));
  }
  if (const std::string_view url = metadata_value(document, "url"); !url.empty()) keys.emplace_back(url);
  return keys;
}

}  // namespace

std::string_view metadata_value(const Document& document, std::string_view column) {
  const auto found = std::ranges::find(document.metadata, column, &Fields::value_type::first);
  return found == document.metadata.end() ? std::string_view() : found->second;
}

void set_metadata(Document& document, const std::string& column, std::string_view value) {
  if (value.empty()) return;
  const auto found = std::ranges::find(document.metadata, column, &Fields::value_type::first);
  if (found == document.metadata.end()) {
    document.metadata.emplace_back(column, value);
  } else {
    found->second = value;
  }
}

MetadataTable::MetadataTable(const ReadOptions& options) {
  const TextTable table = read_table(options.meta);
  source_ = table.source;
  header_ = table.header;
  const std::vector<Record> records = records_in(table);
  if (records.empty()) throw InputError(fmt::format("{}: the table of ⟨meta⟩ has no rows", source_));
  const InputFile file{options.meta};
  Columns columns = find_metadata_columns(
      file, records,
      {.date_column = has_column(options.date_column) ? options.date_column : "",
       .outlet_column = has_column(options.outlet_column) ? options.outlet_column : ""});
  // With no name to go by, the first column is the key. Rows that match nothing show a wrong guess.
  const std::string_view flagged = options.id_column.empty() ? "doc_id" : std::string_view(options.id_column);
  columns.id =
      header_[table.find_column({flagged, "doc_id", "id", "file", "file_name", "path", "url"}).value_or(0)];
  DateOrderSurvey dates;
  for (const Record& record : records) dates.see(record, columns);
  columns.date_order = dates.conclude(file, options.date_order);
  for (const Record& record : records) {
    std::string key(record.value(columns.id));
    const auto [first, is_new] = row_by_key_.emplace(key, rows_.size());
    if (!is_new && !key.empty()) {
      throw InputError(fmt::format("{}: \"{}\" is also the {} of row {}; give each document one row",
                                   place_of_row(source_, record.number), key, columns.id,
                                   rows_[first->second].number));
    }
    notes_.see_date(record.value(columns.date), date_of(record, columns).has_value(), record.number);
    rows_.push_back({std::move(key), record.number, metadata_of(record, columns)});
  }
}

void MetadataTable::join(Document& document, const std::filesystem::path& file) {
  if (rows_.empty()) return;
  for (const std::string& key : keys_of(document, file)) {
    const auto found = row_by_key_.find(key);
    if (found == row_by_key_.end()) continue;
    Row& row = rows_[found->second];
    row.used = true;
    for (const auto& [column, value] : row.metadata) set_metadata(document, column, value);
    return;
  }
}

std::vector<std::string> MetadataTable::warnings() const {
  constexpr std::size_t kListed = 10;
  std::vector<std::string> unused;
  for (const Row& row : rows_) {
    if (!row.used) unused.push_back(fmt::format("\"{}\"", row.key));
  }
  std::vector<std::string> warnings = notes_.warnings(source_);
  if (unused.empty()) return warnings;
  warnings.push_back(fmt::format("{}: {} of its ids match no document: {}{}", source_, unused.size(),
                                 fmt::join(std::span(unused).first(std::min(unused.size(), kListed)), ", "),
                                 unused.size() > kListed ? ", …" : ""));
  return warnings;
}

}  // namespace connote
