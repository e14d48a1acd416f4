#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <unordered_map>

#include "model/reading.h"

namespace connote {

// What words suggest of people out of context, which the network for portrayal takes as evidence. It is how
// that knows the many words which its labelled sentences lack. training/portrayal/guide.md defines the
// ratings.
class WordRatings {
 public:
  static constexpr std::size_t kRatings = 5;
  static constexpr std::size_t kLevels = 5;
  using Rating = std::array<std::uint8_t, kRatings>;  // Levels, from 0.

  // Reads lines such as "swindle VERB 14425". Throws InputError if the file is missing or damaged.
  explicit WordRatings(const std::filesystem::path& file);

  // Null for a word that is not rated.
  const Rating* of(const Word& word) const;

 private:
  std::array<std::unordered_map<std::string, Rating>, kWordClassNames.size()> by_class_;
};

}  // namespace connote
