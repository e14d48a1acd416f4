#pragma once

#include <string>
#include <vector>

#include "connote/table.h"

namespace connote {

// A table as a terminal shows it: rounded, and with each score, its interval and its count in one cell.
std::string aligned_text(const Table& table);
// The cells of that text, with the header first.
std::vector<std::vector<std::string>> aligned_cells(const Table& table);

}  // namespace connote
