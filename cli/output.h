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

// Throws InputError if -o names one of a study's own files, such as the people.csv that its user wrote.
void protect_study_files(const OutputOptions& output);

// Writes the table, then its notes to standard error.
void print(const Table& table, const OutputOptions& output);

// The same, and saves the table's chart if `plot` names a file.
void print(const Table& table, const OutputOptions& output, const std::filesystem::path& plot);

// Writes a line to standard error.
void tell(std::string_view message);
void tell(std::span<const std::string> messages);

}  // namespace connote::cli
