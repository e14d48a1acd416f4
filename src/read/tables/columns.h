#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "connote/input.h"
#include "read/tables/records.h"

namespace connote {

// What the columns of a table are for. A name is empty where the table has no such column.
struct Columns {
  std::string text;
  std::string id;
  std::string date;
  std::string outlet;
  DateOrder date_order = DateOrder::unknown;
  bool in_milliseconds = false;  // Whether the dates are. Those of early 1970 look like seconds.
  bool text_is_guessed = false;  // Whether only its length shows which column holds the text.
};

// Whether the names that a table's first row would give its columns are a document's cells.
bool is_row_of_data(RecordSource& records, const ReadOptions& options);

// Finds the date and outlet columns from the first rows.
Columns find_metadata_columns(const InputFile& file, std::span<const Record> sample,
                              const ReadOptions& options);

// Finds all four. Throws UnreadableFile if no column holds text, and InputError if several might.
Columns find_columns(const InputFile& file, std::span<const Record> sample, const ReadOptions& options);

// Learns from a table's dates whether day or month comes first.
class DateOrderSurvey {
 public:
  void see(const Record& record, const Columns& columns);
  bool needs_order() const { return !ambiguous_date_.empty(); }
  // `unknown` if the dates show neither order, or both.
  DateOrder shown() const;
  // Throws InputError if a date needs an order and neither the table nor the user gives one.
  DateOrder conclude(const InputFile& file, DateOrder given) const;

 private:
  bool day_first_ = false;
  bool month_first_ = false;
  std::size_t ambiguous_row_ = 0;
  std::string ambiguous_date_;
};

// A row's date as iso_date gives it.
std::optional<std::string> date_of(const Record& record, const Columns& columns);

// A row's other columns under the names that DocumentReader promises.
Fields metadata_of(const Record& record, const Columns& columns);

// Whether a cell is empty, or says so as R, pandas and databases do.
bool is_missing(std::string_view cell);

}  // namespace connote
