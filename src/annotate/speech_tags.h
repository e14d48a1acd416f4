#pragma once

#include <optional>

#include "annotate/discourse.h"

namespace connote {

// What the words in and around one quotation say about it. People are references.
struct SpeechTag {
  bool is_speech = true;  // And not a title, or a term in scare quotes.
  bool tagged = false;  // It has a tag such as "she said", though the source may be no one: "the sign read".
  std::optional<std::uint32_t> speaker;
  std::optional<std::uint32_t> told;    // "She told him".
  std::optional<std::uint32_t> called;  // "Come here, Ann".
};

// The one that a noun is or, as with "her voice" and "Ward's statement", belongs to.
std::optional<std::uint32_t> source_at(const Discourse& discourse, std::uint32_t word);

SpeechTag read_speech_tag(const Discourse& discourse, const Quotation& quotation);

// Who acts in the main clause of a sentence, outside quotations.
std::optional<std::uint32_t> narrated_subject(const Discourse& discourse, WordRange sentence);

}  // namespace connote
