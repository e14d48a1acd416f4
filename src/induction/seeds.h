#pragma once

#include <array>
#include <set>
#include <string>
#include <vector>

#include "connote/induce.h"

namespace connote {

inline constexpr std::array<std::string_view, 2> kPoleNames = {"positive", "negative"};

// The seed words that the options give, as entry_key has them.
struct Seeds {
  // Throws InputError if a pole has none, or a word is typed for both.
  explicit Seeds(const InduceOptions& options);

  std::set<std::string> both() const;

  std::array<std::set<std::string>, kPoleNames.size()> words;
  std::vector<std::string> notes;
};

}  // namespace connote
