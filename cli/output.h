#pragma once

#include <span>
#include <string>
#include <string_view>

#include "command.h"
#include "connote/table.h"

namespace connote::cli {

// Gives a command -o and --format.
OutputOptions& add_output_options(Command& command);

// Gives a command --plot.
std::filesystem::path& add_plot_option(Command& command);

// Where a command's answer goes, given the path of its -o.
bool goes_to_caller(const std::filesystem::path& output);
bool goes_to_terminal(const std::filesystem::path& output);

// Writes the table, then its notes to standard error. A caller gets both.
void print(const Table& table, const OutputOptions& output);

// The same, and saves the table's chart if `plot` names a file.
void print(const Table& table, const OutputOptions& output, const std::filesystem::path& plot);

// Writes a line to standard error, or gives it to the caller.
void tell(std::string_view message);
void tell(std::span<const std::string> messages);

}  // namespace connote::cli
