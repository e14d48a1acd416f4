#pragma once

#include <string_view>
#include <vector>

namespace connote {

// The runs of letters and digits in valid UTF-8 text, for tests that only count words.
std::vector<std::string_view> letter_runs(std::string_view text);

}  // namespace connote
