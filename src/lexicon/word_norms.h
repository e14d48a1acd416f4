#pragma once

#include <string>
#include <vector>

#include "lexicon/lexicon_table.h"
#include "lexicon/rated_rows.h"

namespace connote {

// Words rated for valence, arousal and dominance: the Glasgow norms, NRC VAD, Warriner et al.'s or a user's.
struct WordNorms {
  // Throws InputError if a column is missing or a cell is no rating, or lies far outside the others.
  explicit WordNorms(const LexiconTable& table);

  // Ratings are in the order of kAffectNames. The senses of a word, as in "aim (objective)", are averaged.
  std::vector<RatedRow> words;
  std::vector<std::string> notes;
};

}  // namespace connote
