#pragma once

#include <map>
#include <string>
#include <vector>

#include "frames/context_words.h"
#include "lexicon/lexicon_table.h"

namespace connote {

// A verb that was rated in one sentence.
struct RatedSentence {
  std::string lemma;
  Meaning meaning;
  std::map<FrameDimension, Sign> signs;
};

// Reads a verb lexicon that also has a `sentence` column. Rows of one verb and sentence are averaged.
// Throws InputError for a sentence that lacks its verb.
std::vector<RatedSentence> rated_sentences(const Model& model, LexiconTable table,
                                           std::vector<std::string>& notes);

}  // namespace connote
