#include "read/tables/table_documents.h"

#include <fmt/format.h>

#include <unordered_map>

#include "read/dates.h"
#include "read/lines.h"
#include "read/pattern.h"
#include "read/prose/prose.h"

namespace connote {
namespace {

std::vector<Record> first_rows(const InputFile& file, Format format) {
  constexpr std::size_t kRows = 1000;
  constexpr std::size_t kBytes = std::size_t{4} << 20;
  const auto records = open_records(file, format);
  std::vector<Record> sample;
  std::string problem;
  for (std::size_t bytes = 0; sample.size() < kRows && bytes < kBytes;) {
    auto record = records->next();
    if (!record) break;
    if (problem.empty() && !record->problem.empty())
      problem = fmt::format("row {}: {}", record->number, record->problem);
    for (const auto& field : record->fields) bytes += field.second.size();
    if (!record->fields.empty()) sample.push_back(std::move(*record));
  }
  if (sample.empty()) throw UnreadableFile(file, problem.empty() ? "the table has no rows" : problem);
  return sample;
}

// NewsAPI gives 200 characters of an article and then "… [+1234 chars]". Returns where that mark starts.
std::optional<std::uint32_t> truncation_mark(std::string_view text) {
  static const Pattern kMark(R"((\[\+\d+ chars\])\s*$)");
  std::string_view mark;
  if (!RE2::PartialMatch(text, kMark, &mark)) return std::nullopt;
  return span_of(mark, text).begin;
}

}  // namespace

void refuse_repeated_id(std::string_view id, std::string_view first, std::string_view second) {
  throw InputError(fmt::format(
      "the id \"{}\" is repeated: {} and {}. Ids must differ: change one, name another column with "
      "--id-column, or pass the folder that holds both files",
      id, first, second));
}

DateOrder order_of_single_rows(std::span<const ListedFile> files, const ReadOptions& options) {
  DateOrderSurvey dates;
  for (const ListedFile& listed : files) {
    const std::optional<Format> format = format_named_by(listed.file.path);
    if (!format || !is_table(*format)) continue;
    try {
      const std::vector<Record> rows = first_rows(listed.file, *format);
      if (rows.size() == 1) dates.see(rows[0], find_columns(listed.file, rows, options));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it is reported when its turn comes.
    }
  }
  return dates.shown();
}

TableDocuments::TableDocuments(ListedFile table, Format format, const ReadOptions& options,
                               const std::function<DateOrder()>& order_of_neighbours)
    : table_(std::move(table)),
      columns_(find_columns(table_.file, first_rows(table_.file, format), options)) {
  check_rows(format, options.date_order, order_of_neighbours);
  records_ = open_records(table_.file, format);
}

void TableDocuments::check_rows(Format format, DateOrder given,
                                const std::function<DateOrder()>& order_of_neighbours) {
  const std::string& name = table_.file.name;
  std::unordered_map<std::string, std::size_t> rows_by_id;
  DateOrderSurvey dates;
  const auto records = open_records(table_.file, format);
  std::size_t rows = 0;
  while (const auto record = records->next()) {
    if (!record->problem.empty()) continue;
    ++rows;
    dates.see(*record, columns_);
    const std::string id(trim(record->value(columns_.id)));
    if (id.empty()) continue;
    const auto [first, is_new] = rows_by_id.emplace(id, record->number);
    if (!is_new)
      refuse_repeated_id(id, place_of_row(name, first->second), place_of_row(name, record->number));
  }
  if (given == DateOrder::unknown && rows == 1 && dates.needs_order()) given = order_of_neighbours();
  columns_.date_order = dates.conclude(table_.file, given);
}

std::optional<std::variant<ReadDocument, Unread>> TableDocuments::next() {
  const auto record = records_->next();
  if (!record) return std::nullopt;
  ++rows_;
  std::string id(trim(record->value(columns_.id)));
  if (id.empty()) id = fmt::format("{}:{}", table_.id, rows_);
  std::string source = place_of_row(table_.file.name, record->number);
  if (!record->problem.empty()) return Unread{id, source, record->problem};
  const std::string_view text = record->value(columns_.text);
  if (is_missing(text)) return Unread{id, source, "the row has no text"};

  ReadDocument reading = read_plain_text(std::string(text));
  Document& document = reading.document;
  document.id = std::move(id);
  document.source = std::move(source);
  document.metadata = metadata_of(*record, columns_);
  if (const auto mark = truncation_mark(text)) {
    document.passages = {Passage{{0, *mark}}};
    ++cut_short_;
  }
  const std::string_view date = record->value(columns_.date);
  if (!is_missing(date) && !iso_date(date, columns_.date_order) && unread_dates_++ == 0) {
    first_unread_date_ = fmt::format("\"{}\" in row {}", trim(date), record->number);
  }
  return reading;
}

std::vector<std::string> TableDocuments::warnings() const {
  std::vector<std::string> warnings;
  if (unread_dates_ > 0) {
    warnings.push_back(fmt::format(
        "{}: {} of its dates could not be read and are left empty, such as {}; write them as YYYY-MM-DD",
        table_.file.name, unread_dates_, first_unread_date_));
  }
  if (cut_short_ > 0) {
    warnings.push_back(
        fmt::format("{}: NewsAPI cut {} of its texts short; `connote collect {}` saves the whole pages",
                    table_.file.name, cut_short_, table_.file.name));
  }
  return warnings;
}

}  // namespace connote
