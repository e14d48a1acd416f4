#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connote {

struct Factor {
  std::vector<std::string> levels;  // In order, and the first is the reference.
  std::vector<int> codes;
};

// Sorts the levels by value if all are numbers, and else alphabetically without regard to case, as R does.
Factor make_factor(const std::vector<std::string_view>& labels);

std::string ascii_lower_case(std::string_view text);

}  // namespace connote
