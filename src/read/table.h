#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/input_file.h"

namespace connote {

// A table as a user wrote it, with every cell as trimmed text.
struct TextTable {
  struct Row {
    std::size_t number = 0;          // From 1, as a spreadsheet would show it.
    std::vector<std::string> cells;  // One for each name in `header`.
  };

  std::string source;  // The file, for messages.
  std::vector<std::string> header;
  std::vector<Row> rows;  // Without empty rows.

  // The column with the first of these names that the table has. Case, spaces and punctuation do not count.
  std::optional<std::size_t> find_column(std::initializer_list<std::string_view> names) const;
  // The same, or an InputError that lists the columns.
  std::size_t column(std::initializer_list<std::string_view> names) const;
  // "FILE, row N", to begin a message.
  std::string place(const Row& row) const;
};

// With `none`, the first row of a CSV, TSV or xlsx table is data, and the columns are "column_1" and so on.
enum class HeaderRow { first, none };

// Reads CSV, TSV, JSON, JSON Lines, Parquet or xlsx, compressed or not. A text file of any other name is
// taken for CSV or TSV. The separator and encoding are found, and titles or comments above the table are
// passed over. Throws InputError for a missing file or a row that cannot be read.
TextTable read_table(const std::filesystem::path& path, HeaderRow header = HeaderRow::first);
TextTable read_table(const InputFile& file, HeaderRow header = HeaderRow::first);

// The value of a cell such as "-1.5", "2e3", "1,5" or "1,234.5". Nothing for "1,234", which could be either.
std::optional<double> parse_number(std::string_view cell);

// A cell such as "4,2" shows that the table's "2,864" is not in the thousands.
bool has_decimal_commas(const TextTable& text);
std::optional<double> parse_cell(std::string_view cell, bool decimal_commas);

}  // namespace connote
