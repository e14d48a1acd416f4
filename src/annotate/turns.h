#pragma once

#include <optional>
#include <vector>

#include "annotate/discourse.h"

namespace connote {

// What one speaker says in one paragraph, or in several that run on. People are mentions or cast nodes.
struct Turn {
  std::vector<const Quotation*> quotations;
  std::vector<std::uint32_t> sources;  // Of its tags, such as "she said".
  bool tagged = false;                 // It has a tag, though the source may be no one.
  std::optional<std::uint32_t> verb;   // The word "said" of its first tag.
  std::optional<std::uint32_t> told;
  std::vector<std::uint32_t> vocatives;
  std::optional<std::uint32_t> called;  // The first of those.
  bool follows_at_once = false;         // No paragraph of narration parts it from the turn before.

  WordRange words() const { return {quotations.front()->words.begin, quotations.back()->words.end}; }
};

struct Conversation {
  std::vector<Turn> turns;
  // In fiction a new paragraph of speech is a reply. In news it is more from the same source.
  bool is_dialogue = false;

  // The turn `offset` away, if there is one and no long narration lies between.
  std::optional<std::size_t> neighbour(std::size_t at, int offset) const;
};

// Narration of more words than this ends an exchange.
inline constexpr std::uint32_t kLongestPause = 120;

// Leaves out the quotations that are not speech.
Conversation find_turns(const Discourse& discourse);

}  // namespace connote
