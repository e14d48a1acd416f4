#pragma once

#include <memory>
#include <string>
#include <vector>

#include "connote/table.h"
#include "table/whole_file.h"

namespace connote {

// Writes the parts of one table to a file in one format.
class TableEncoder {
 public:
  virtual ~TableEncoder() = default;
  virtual void write(const Table& part) = 0;
  // Returns notes for the user.
  virtual std::vector<std::string> finish() { return {}; }
};

// What becomes of text that a spreadsheet would run as a formula.
enum class Formulas { keep, keep_and_warn, guard };

std::unique_ptr<TableEncoder> aligned_encoder(WholeFile& file);
std::unique_ptr<TableEncoder> delimited_encoder(WholeFile& file, char separator, Formulas formulas,
                                                std::string indexed_column = "");
std::unique_ptr<TableEncoder> jsonl_encoder(WholeFile& file);
std::unique_ptr<TableEncoder> parquet_encoder(WholeFile& file);

}  // namespace connote
