#pragma once

#include <vector>

#include "lexicon/word_lexicon.h"
#include "scores/scorer.h"

namespace connote {

// A dimension for each category, over the verbs that a person does and the words that describe them or, with
// a role, over just the verbs of that role. A scale gives the mean of the words that it rates, and a list the
// share of all those words that are in it.
std::vector<Dimension> word_dimensions(WordLexicon lexicon, RoleChoice role);

}  // namespace connote
