#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/tables/records.h"

namespace connote {

struct GridRow {
  std::size_t number = 0;
  std::vector<std::string> cells;
  std::string problem;

  // The number of cells up to the last that is not blank.
  std::size_t width() const;
};

// Rows of cells with no names yet, as CSV and spreadsheets hold them.
class Grid {
 public:
  virtual ~Grid() = default;

  virtual std::optional<GridRow> next() = 0;
  virtual double fraction_read() const = 0;
  // If so, a row that is wider than the header has been split in the wrong place.
  virtual bool has_separators() const = 0;
  virtual bool counts_from_1904() const { return false; }
};

std::unique_ptr<Grid> open_delimited(const InputFile& file);
std::unique_ptr<Grid> open_xlsx(const InputFile& file);

// Whether a cell could be one, as a sentence cannot.
bool is_column_name(std::string_view cell);

// Whether it is a usual name for a table's only column.
bool names_lone_column(std::string_view cell);

// The commonest of some rows' widths, and the larger on a tie.
std::size_t usual_width(std::span<const std::size_t> widths);

// Finds the header under any titles and comments, and names the cells of the rows below it.
std::unique_ptr<RecordSource> records_of(std::unique_ptr<Grid> grid, HeaderRow header);

}  // namespace connote
