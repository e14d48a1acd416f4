#include "output.h"

#include <unistd.h>

#include <iostream>

#include "connote/chart.h"
#include "connote/error.h"
#include "connote/message.h"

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

std::filesystem::path& add_plot_option(Command& command) {
  auto& plot = command.hold<std::filesystem::path>();
  command.option("--plot", plot, "Also draw a chart, as .svg, .png, .pdf, .html or Vega-Lite .json")
      .value_name("FILE")
      .checked([](const std::string& path) { check_chart_path(path); });
  return plot;
}

bool goes_to_caller(const std::filesystem::path& output) { return caller() != nullptr && output.empty(); }

bool goes_to_terminal(const std::filesystem::path& output) {
  return caller() == nullptr && output.empty() && isatty(STDOUT_FILENO) != 0;
}

void print(const Table& table, const OutputOptions& output) {
  if (caller() != nullptr) caller()->take(table);
  if (goes_to_caller(output.path)) return tell(table.notes);
  tell(write_table(table, output));
}

void print(const Table& table, const OutputOptions& output, const std::filesystem::path& plot) {
  if (!plot.empty() && weakly_canonical(absolute(plot)) == weakly_canonical(absolute("." / output.path)))
    throw InputError("⟨output⟩ and ⟨plot⟩ name the same file.");
  // A reader such as `head` may end the program while it prints.
  if (!plot.empty()) chart(table).save(plot);
  print(table, output);
}

void tell(std::string_view message) {
  if (caller() != nullptr) return caller()->tell(message);
  std::cerr << printable(with_flags(message)) << '\n';
}

void tell(std::span<const std::string> messages) {
  for (const std::string& message : messages) tell(message);
}

}  // namespace connote::cli
