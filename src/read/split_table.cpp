#include "read/split_table.h"

#include <algorithm>
#include <utility>

#include "read/tables/table_documents.h"

namespace connote {
namespace {

namespace fs = std::filesystem;

// Rows from `begin` to before `end`, numbered as in the whole table.
class SplitRecords : public RecordSource {
 public:
  SplitRecords(const SplitTable& table, std::size_t begin, std::size_t end,
               std::vector<std::string> columns = {})
      : pieces_(table.around(begin, end).pieces), row_(begin), end_(end), columns_(std::move(columns)) {}

  std::optional<Record> next() override {
    while (row_ < end_) {
      if (std::optional<Record> record = records_ ? records_->next() : std::nullopt) {
        record->number = ++row_;
        return record;
      }
      if (opened_ == pieces_.size()) break;
      const TablePiece& piece = pieces_[opened_++];
      records_ = open_parquet({piece.file}, row_ - piece.first_row, columns_);
    }
    return std::nullopt;
  }

  double fraction_read() const override { return static_cast<double>(row_) / end_; }

 private:
  std::vector<TablePiece> pieces_;
  std::size_t opened_ = 0;
  std::unique_ptr<RecordSource> records_;
  std::size_t row_;
  std::size_t end_;
  std::vector<std::string> columns_;
};

ListedFile listed(const SplitTable& table) { return {{table.name}, table.name}; }

}  // namespace

SplitTable SplitTable::around(std::size_t begin, std::size_t end) const {
  const auto first = std::ranges::upper_bound(
      pieces, begin, {}, [](const TablePiece& piece) { return piece.first_row + piece.rows; });
  const auto last = std::ranges::lower_bound(first, pieces.end(), end, {}, &TablePiece::first_row);
  return {name, {first, last}, columns};
}

std::vector<TablePiece> list_pieces(const fs::path& folder) {
  std::vector<TablePiece> pieces;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (file.extension() == ".parquet") pieces.push_back({file, 0, count_parquet_rows({file})});
  }
  std::ranges::sort(
      pieces, {}, [](const TablePiece& piece) { return std::pair(piece.file.native().size(), piece.file); });
  std::size_t rows = 0;
  for (TablePiece& piece : pieces) piece.first_row = std::exchange(rows, rows + piece.rows);
  return pieces;
}

ReadOptions settle_columns(const SplitTable& table, const ReadOptions& options) {
  const Columns columns = settle_columns(listed(table), options, [&](const std::vector<std::string>& needed) {
    return std::make_unique<SplitRecords>(table, 0, table.rows(), needed);
  });
  return {columns.text, columns.id, columns.date, columns.outlet, columns.date_order};
}

SplitTableReader::SplitTableReader(const SplitTable& table, std::size_t first_row, std::size_t rows) {
  const ReadOptions& found = table.columns;
  documents_ = std::make_unique<TableDocuments>(
      listed(table),
      Columns{found.text_column, found.id_column, found.date_column, found.outlet_column, found.date_order},
      std::make_unique<SplitRecords>(table, first_row, first_row + rows), first_row);
}

SplitTableReader::~SplitTableReader() = default;

std::optional<ReadResult> SplitTableReader::next() {
  auto row = documents_->next();
  if (!row) return std::nullopt;
  if (ReadDocument* reading = std::get_if<ReadDocument>(&*row)) return std::move(reading->document);
  return std::get<Unread>(std::move(*row));
}

const std::vector<std::pair<std::string, std::string>>& SplitTableReader::fields() const {
  return documents_->record().fields;
}

const RowNotes& SplitTableReader::notes() const { return documents_->notes(); }

}  // namespace connote
