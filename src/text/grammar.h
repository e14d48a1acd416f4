#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace connote {

// The word classes of Universal Dependencies, in the order of kWordClassNames.
enum class WordClass : std::uint8_t {
  adjective,
  adposition,
  adverb,
  auxiliary,
  conjunction,
  determiner,
  interjection,
  noun,
  numeral,
  particle,
  pronoun,
  proper_noun,
  punctuation,
  subordinator,
  symbol,
  verb,
  other,
};

inline constexpr std::array<std::string_view, 17> kWordClassNames = {
    "ADJ",  "ADP",  "ADV",   "AUX",   "CCONJ", "DET", "INTJ", "NOUN", "NUM",
    "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"};

enum class EntityType : std::uint8_t { person, organization, place };

inline constexpr std::array<std::string_view, 3> kEntityTypeNames = {"person", "organization", "place"};

}  // namespace connote
