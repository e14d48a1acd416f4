#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arrow {
class Table;
}

namespace connote {

// The answer to any question.
struct Table {
  std::shared_ptr<arrow::Table> data;
  // What its reader must know, a sentence each: what was left out, why an interval is missing.
  std::vector<std::string> notes;
  // The command that made it, such as "people" or "words contrast", by which chart() knows how to draw it.
  // More words may follow, as in "network power".
  std::string question;
};

// `spreadsheet` is CSV as Excel needs it: with a byte-order mark, and with no text that starts a formula.
enum class TableFormat { aligned, csv, tsv, jsonl, parquet, spreadsheet };

struct OutputOptions {
  // Empty or "-" means standard output.
  std::filesystem::path path;
  // Unset follows the path's extension, and on standard output is `aligned` for a terminal, else `csv`.
  std::optional<TableFormat> format;
  // With no format named, a .csv or .tsv file gets an apostrophe before text that a spreadsheet would run as
  // a formula. Set this where programs need the text unchanged.
  bool verbatim = false;
  // The column, if any, whose text offsets count in. An apostrophe would shift them, so writing throws
  // InputError where one is needed.
  std::string indexed_column;
};

// Writes one table, which may come in parts. A file appears whole on finish(), or not at all.
class TableWriter {
 public:
  // Throws InputError if the format is unclear or the file cannot be made.
  explicit TableWriter(const OutputOptions& options);
  ~TableWriter();

  void write(const Table& part);
  // Returns the notes of the parts, and any on how they were written.
  std::vector<std::string> finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

std::vector<std::string> write_table(const Table& table, const OutputOptions& options);

// The text with each character that would steer a terminal spelled out, as in `\x1b`. Keeps line breaks and
// tabs.
std::string printable(std::string_view text);

}  // namespace connote
