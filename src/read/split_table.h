#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "connote/input.h"
#include "read/reader.h"
#include "read/tables/row_notes.h"

namespace connote {

struct TablePiece {
  std::filesystem::path file;
  std::size_t first_row = 0;  // From 0, in the whole table.
  std::size_t rows = 0;
};

// One table that is kept in many Parquet files, so that many machines can each read some of its rows.
struct SplitTable {
  std::string name;
  std::vector<TablePiece> pieces;
  // As settle_columns() gives them. Here an empty name means that there is no such column.
  ReadOptions columns;

  std::size_t rows() const { return pieces.empty() ? 0 : pieces.back().first_row + pieces.back().rows; }
  // The same, with only the pieces that hold rows from `begin` to before `end`.
  SplitTable around(std::size_t begin, std::size_t end) const;
};

// The Parquet files of a folder in the order of their names, shorter ones first.
std::vector<TablePiece> list_pieces(const std::filesystem::path& folder);

// Finds the columns and the order of dates, and checks the ids, as for a table in one file. Past the first
// rows it reads only ids and dates.
ReadOptions settle_columns(const SplitTable& table, const ReadOptions& options);

// Gives some rows as the documents that DocumentReader would make of them.
class SplitTableReader {
 public:
  SplitTableReader(const SplitTable& table, std::size_t first_row, std::size_t rows);
  ~SplitTableReader();

  std::optional<ReadResult> next();
  // The column names and cells of the row that next() last gave.
  const std::vector<std::pair<std::string, std::string>>& fields() const;
  const RowNotes& notes() const;

 private:
  std::unique_ptr<class TableDocuments> documents_;
};

}  // namespace connote
