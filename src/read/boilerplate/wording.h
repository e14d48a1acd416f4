#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "read/boilerplate/outline.h"

namespace connote {

// A word in any letter case, or the shape of one, such as "<name>" for "Lee".
struct Term {
  constexpr Term(std::string_view text = "") : text(text), hash(folded_hash(text)) {}

  std::string_view text;
  std::uint64_t hash;
};

// One or two terms that stand somewhere in a sentence, or at one of its ends.
struct WordingCue {
  char kind = 0;
  Term first;
  Term second;
  float strength = 1;

  std::uint64_t key() const { return (with_byte(first.hash, kind) * 31 + second.hash) * 0x9e3779b97f4a7c15; }
};

// Replaces `cues` with those of a sentence.
void find_cues(const Outline& outline, std::size_t sentence, std::vector<WordingCue>& cues);

}  // namespace connote
