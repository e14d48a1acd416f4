#include "read/tables/table_documents.h"

#include <fmt/format.h>

#include <deque>
#include <unordered_map>
#include <utility>

#include "read/dates.h"
#include "read/html/fragment.h"
#include "read/lines.h"
#include "read/metadata.h"
#include "read/pattern.h"
#include "read/prose/prose.h"

namespace connote {
namespace {

std::vector<Record> first_rows(const InputFile& file, RecordSource& records) {
  constexpr std::size_t kRows = 1000;
  constexpr std::size_t kBytes = std::size_t{4} << 20;
  std::vector<Record> sample;
  std::string problem;
  for (std::size_t bytes = 0; sample.size() < kRows && bytes < kBytes;) {
    auto record = records.next();
    if (!record) break;
    if (problem.empty() && !record->problem.empty())
      problem = fmt::format("row {}: {}", record->number, record->problem);
    for (const auto& field : record->fields) bytes += field.second.size();
    if (!record->fields.empty()) sample.push_back(std::move(*record));
  }
  if (sample.empty()) throw UnreadableFile(file, problem.empty() ? "the table has no rows" : problem);
  return sample;
}

// Gives its first rows again without reading them again.
class RewoundRecords : public RecordSource {
 public:
  explicit RewoundRecords(std::unique_ptr<RecordSource> records) : records_(std::move(records)) {}

  void rewind() { rewound_ = true; }

  std::optional<Record> next() override {
    if (rewound_ && !kept_.empty()) {
      Record row = std::move(kept_.front());
      kept_.pop_front();
      return row;
    }
    std::optional<Record> row = records_->next();
    if (row && !rewound_) kept_.push_back(*row);
    return row;
  }

  double fraction_read() const override { return kept_.empty() ? records_->fraction_read() : 0; }

 private:
  std::unique_ptr<RecordSource> records_;
  std::deque<Record> kept_;
  bool rewound_ = false;
};

// NewsAPI gives 200 characters of an article and then "… [+1234 chars]". Returns where that mark starts.
std::optional<std::uint32_t> truncation_mark(std::string_view text) {
  static const Pattern kMark(R"((\[\+\d+ chars\])\s*$)");
  std::string_view mark;
  if (!trim(text).ends_with(']') || !RE2::PartialMatch(text, kMark, &mark)) return std::nullopt;
  return span_of(mark, text).begin;
}

// A table with no header has the columns column_1, column_2 and so on.
HeaderRow header_row_of(const InputFile& file, Format format, const ReadOptions& options) {
  const bool has_grid = format == Format::delimited || format == Format::xlsx;
  return has_grid && is_row_of_data(*open_records(file, format), options) ? HeaderRow::none
                                                                          : HeaderRow::first;
}

// `place` counts the data rows from 1.
std::string id_of(const Record& record, const Columns& columns, const ListedFile& table, std::size_t place) {
  const std::string_view id = trim(record.value(columns.id));
  return id.empty() ? fmt::format("{}:{}", table.id, place) : std::string(id);
}

}  // namespace

void refuse_repeated_id(std::string_view id, std::string_view first, std::string_view second) {
  throw InputError(fmt::format(
      "the id \"{}\" is repeated: {} and {}. Ids must differ: change one, name another column with "
      "⟨id-column⟩, or pass the folder that holds both files",
      id, first, second));
}

DateOrder order_of_single_rows(std::span<const ListedFile> files, const ReadOptions& options) {
  DateOrderSurvey dates;
  for (const ListedFile& listed : files) {
    const std::optional<Format> format = format_named_by(listed.file.path);
    if (!format || !is_table(*format)) continue;
    try {
      const std::vector<Record> rows = first_rows(listed.file, *open_records(listed.file, *format));
      if (rows.size() == 1) dates.see(rows[0], find_columns(listed.file, rows, options));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it is reported when its turn comes.
    }
  }
  return dates.shown();
}

Columns settle_columns(const ListedFile& table, const ReadOptions& options, const OpenRecords& open,
                       const std::function<DateOrder()>& order_of_neighbours) {
  Columns columns = find_columns(table.file, first_rows(table.file, *open({})), options);
  const std::string& name = table.file.name;
  std::unordered_map<std::string, std::size_t> rows_by_id;
  DateOrderSurvey dates;
  const auto records = open({columns.id, columns.date});
  std::size_t rows = 0;
  for (std::size_t place = 1; const auto record = records->next(); ++place) {
    if (!record->problem.empty()) continue;
    ++rows;
    dates.see(*record, columns);
    if (columns.id.empty()) continue;
    const auto [first, is_new] = rows_by_id.emplace(id_of(*record, columns, table, place), record->number);
    if (!is_new)
      refuse_repeated_id(first->first, place_of_row(name, first->second), place_of_row(name, record->number));
  }
  const bool asks_neighbours =
      options.date_order == DateOrder::unknown && rows == 1 && dates.needs_order() && order_of_neighbours;
  columns.date_order =
      dates.conclude(table.file, asks_neighbours ? order_of_neighbours() : options.date_order);
  return columns;
}

TableDocuments::TableDocuments(ListedFile table, Format format, const ReadOptions& options,
                               const std::function<DateOrder()>& order_of_neighbours, Checks checks)
    : table_(std::move(table)) {
  header_ = header_row_of(table_.file, format, options);
  const auto open = [file = table_.file, format,
                     header = header_](const std::vector<std::string>& /*needed*/) {
    return open_records(file, format, header);
  };
  const auto settle = [=, table = table_] {
    return settle_columns(table, options, open, order_of_neighbours);
  };
  if (checks == Checks::ahead) {
    columns_ = settle();
    records_ = open({});
    return;
  }
  auto records = std::make_unique<RewoundRecords>(open({}));
  columns_ = find_columns(table_.file, first_rows(table_.file, *records), options);
  columns_.date_order = options.date_order;
  records->rewind();
  records_ = std::move(records);
  if (options.date_order == DateOrder::unknown) settle_ = settle;
}

TableDocuments::TableDocuments(ListedFile table, Columns columns, std::unique_ptr<RecordSource> records,
                               std::size_t rows_before)
    : table_(std::move(table)),
      columns_(std::move(columns)),
      records_(std::move(records)),
      rows_(rows_before) {}

std::optional<std::variant<ReadDocument, Unread>> TableDocuments::next() {
  const std::optional<Record>& record = record_ = records_->next();
  if (!record) return std::nullopt;
  if (settle_ && is_ambiguous_date(record->value(columns_.date))) columns_ = std::exchange(settle_, {})();
  std::string id = id_of(*record, columns_, table_, ++rows_);
  std::string source = fmt::format("{}, {} {}", table_.file.name, records_->unit(), record->number);
  if (!record->problem.empty()) return Unread{id, source, record->problem};
  std::string_view text = record->value(columns_.text);
  std::optional<std::string> plain;
  try {
    plain = without_markup(text, table_.file);
  } catch (const UnreadableFile& error) {
    return Unread{id, source, error.reason()};
  }
  if (plain) text = *plain;
  if (is_missing(text)) return Unread{id, source, "the row has no text"};
  notes_.marked_up += plain.has_value();

  ReadDocument reading = read_plain_text(std::string(text));
  Document& document = reading.document;
  document.id = std::move(id);
  document.source = std::move(source);
  document.metadata = metadata_of(*record, columns_);
  if (const auto mark = truncation_mark(text)) {
    document.passages = {Passage{{0, *mark}}};
    ++notes_.cut_short;
  }
  notes_.see_date(record->value(columns_.date), !metadata_value(document, "date").empty(), record->number);
  notes_.see_text(document);
  if (!reading.doubt.empty()) notes_.doubts.push_back(document.source + ": " + reading.doubt);
  return reading;
}

std::optional<std::string> TableDocuments::assumption() const {
  if (!columns_.text_is_guessed) return std::nullopt;
  if (header_ == HeaderRow::none) {
    return fmt::format(
        "its first row is no header, so it is read as a document, with the text in {}. Add a header, or name "
        "columns by number, as in ⟨date-column column_2⟩",
        columns_.text);
  }
  return fmt::format("the text is taken from the column named \"{}\"; ⟨text-column⟩ names another",
                     columns_.text);
}

}  // namespace connote
