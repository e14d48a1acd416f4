#pragma once

#include <string>
#include <vector>

namespace connote {

// The distinct entries of a list with an address on each line, or of a table's `url` or `link` column.
// `input` is a file, or "-" for standard input.
std::vector<std::string> read_url_list(const std::string& input);

}  // namespace connote
