#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "people/cast.h"

namespace connote {

class Corpus;

// What questions and corrections need of an appearance. A large study has millions, so it is small.
struct PackedAppearance {
  std::uint32_t mentions = 0;
  std::uint32_t name = 0;  // If it is named, a position in FoundCast::names.
  // Her pronouns, his, singular they, her nouns and his. They stop at the most that they can hold.
  std::array<std::uint16_t, 5> gendered{};
  EntityType type = EntityType::person;
  bool named = false;
};

// Who is who by the text alone, before the user's corrections.
struct FoundCast {
  std::vector<PackedAppearance> appearances;  // Of each document in turn, by local id.
  std::vector<std::string_view> names;
  std::vector<char> letters;  // Those of the names.
  Cast cast;
};

// Reads the appearances of a corpus whose documents are listed, and resolves them.
FoundCast find_cast(const Corpus& corpus);

}  // namespace connote
