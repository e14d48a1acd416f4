#pragma once

#include <optional>
#include <vector>

#include "annotate/discourse.h"

namespace connote {

// What the words in and around one quotation say about it. People are mentions.
struct SpeechTag {
  bool is_speech = true;  // And not a title, or a term in scare quotes.
  bool tagged = false;  // It has a tag such as "she said", though the source may be no one: "the sign read".
  std::optional<std::uint32_t> verb;
  std::optional<std::uint32_t> speaker;
  std::optional<std::uint32_t> told;     // "She told him".
  std::vector<std::uint32_t> vocatives;  // "Come here, Ann".
};

SpeechTag read_speech_tag(const Discourse& discourse, const Quotation& quotation);

// The one that a noun is or, as with "her voice" and "a statement from Ward", belongs to.
std::optional<std::uint32_t> source_at(const Discourse& discourse, std::uint32_t word);

// The word for who does what a narrated verb says, and the mention for whom it is done to.
std::optional<std::uint32_t> doer_of(const Discourse& discourse, std::uint32_t verb);
std::optional<std::uint32_t> hearer_of(const Discourse& discourse, std::uint32_t verb);

// Who acts in the main clause of a sentence, outside quotations.
std::optional<std::uint32_t> narrated_subject(const Discourse& discourse, WordRange sentence);

// Whether punctuation parts a mention from the words on both sides, as it does a vocative.
bool is_set_off(const Discourse& discourse, std::uint32_t mention);

// The last word of a quotation, but for its closing mark.
const Word& ending_of(const Parse& parse, WordRange quotation);

}  // namespace connote
