#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "read/format.h"
#include "read/input_file.h"
#include "read/table.h"

namespace connote {

// Column names and values, in the input's order.
using Fields = std::vector<std::pair<std::string, std::string>>;

// A row of a table in any format.
struct Record {
  std::size_t number = 0;
  Fields fields;
  std::string problem;     // Why the row cannot be read, if it cannot.
  bool from_1904 = false;  // Whether a date that is a count of days starts then, as in some workbooks.

  std::string_view value(std::string_view column) const;
};

class RecordSource {
 public:
  virtual ~RecordSource() = default;

  // The next row that is not empty.
  virtual std::optional<Record> next() = 0;
  virtual double fraction_read() const = 0;
  // The columns, where the format states them ahead of the rows.
  virtual std::vector<std::string> header() const { return {}; }
  // What messages call a row.
  virtual std::string_view unit() const { return "row"; }
  // What the user should hear of the file, once it is read.
  virtual std::vector<std::string> warnings() const { return {}; }
};

// A format that is no table's is read as CSV or TSV.
std::unique_ptr<RecordSource> open_records(const InputFile& file, Format format,
                                           HeaderRow header = HeaderRow::first);
std::unique_ptr<RecordSource> open_json(const InputFile& file);
// From a row that counts from 0, and with only the named columns, if any are named.
std::unique_ptr<RecordSource> open_parquet(const InputFile& file, std::size_t first_row = 0,
                                           std::span<const std::string> columns = {});
std::size_t count_parquet_rows(const InputFile& file);

// A column's name in lower case, without spaces and punctuation.
std::string column_key(std::string_view name);
// The column spelt exactly so or, failing that, the first with the same key.
std::optional<std::size_t> column_named(std::span<const std::string> columns, std::string_view name);

// A list of paragraphs as a text, and a list of names or tags as a line.
std::string cell_of_list(std::span<const std::string> items);

std::string place_of_row(std::string_view file, std::size_t number);

// Throws past 16,384 columns, which is also a spreadsheet's limit.
void check_width(const InputFile& file, std::size_t columns);

}  // namespace connote
