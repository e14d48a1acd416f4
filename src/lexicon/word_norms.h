#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lexicon/word_lexicon.h"

namespace connote {

struct RatedRow {
  std::string entry;
  std::vector<std::optional<float>> ratings;
};

// Words rated for valence, arousal and dominance: the Glasgow norms, NRC VAD, Warriner et al.'s or a user's.
struct WordNorms {
  // Throws InputError if a scale is missing or a rating lies far outside the others.
  explicit WordNorms(const WordLexicon& lexicon);

  // Ratings are in the order of kNormNames. The senses of a word, as in "aim (objective)", are averaged.
  std::vector<RatedRow> words;
  std::vector<std::string> notes;
};

}  // namespace connote
