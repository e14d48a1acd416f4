#include "output.h"

#include <iostream>

namespace connote::cli {

OutputOptions& add_output_options(Command& command) {
  auto& output = command.hold<OutputOptions>();
  command.option("-o,--output", output.path, "Write to this file, in the format of its extension")
      .value_name("FILE");
  command.choice(
      "--format", output.format, {"table", "csv", "tsv", "jsonl", "parquet", "spreadsheet"},
      "By default a table on a terminal and CSV in a pipe. spreadsheet is CSV made safe for Excel");
  return output;
}

void print(const Table& table, const OutputOptions& output) { tell(write_table(table, output)); }

void tell(std::string_view message) { std::cerr << printable(message) << '\n'; }

void tell(std::span<const std::string> messages) {
  for (const std::string& message : messages) tell(message);
}

}  // namespace connote::cli
