#pragma once

#include <array>
#include <string>
#include <vector>

#include "connote/words.h"
#include "words/word_counts.h"

namespace connote {

// The words of the two groups that some options name, and of their background.
struct ContrastGroups {
  // Throws InputError if the options name no two groups, or one of them has no words.
  explicit ContrastGroups(const ContrastOptions& options);

  WordCounts counts;
  std::array<std::string, 2> names;
  // Positions in `counts`.
  std::array<std::size_t, 2> sides{};
  std::optional<std::size_t> background;
  std::vector<std::string> notes;
};

}  // namespace connote
