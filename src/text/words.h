#pragma once

#include <string_view>
#include <vector>

#include "text/offsets.h"

namespace connote {

// Appends the words of one part of valid UTF-8 text. Every character but white space and invisible
// controls lies in exactly one word.
void split_words(std::string_view text, ByteSpan part, std::vector<ByteSpan>& words);

// The number of runs between white space, which is how a study gives the length of a text.
std::uint32_t count_words(std::string_view text);

// Whether a folded word, without its full stop, is a shortened title that a name follows ("mr", "sen").
bool is_short_title(std::string_view word);

}  // namespace connote
