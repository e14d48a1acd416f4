#pragma once

#include <cstdint>

#include "text/folded_words.h"

namespace connote {

// Whether a word of a sentence is among the three after "not", "never" or the like, with no punctuation or
// "but" between. Negators before the word `earliest` do not count.
bool is_negated(const FoldedWords& sentence, std::uint32_t word, std::uint32_t earliest = 0);

}  // namespace connote
