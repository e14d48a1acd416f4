#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace connote {

// Throws InputError if writing the file would replace one of the inputs, a file in an input folder, what
// standard input ("-") is redirected from, or a part of any study.
void check_output_path(const std::vector<std::string>& inputs, const std::filesystem::path& output);

}  // namespace connote
