#include "text/folded_words.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>

#include "text/unicode.h"

namespace connote {

// ASCII is folded where it stands, all at once, and the few other words are appended.
void FoldedWords::assign(std::string_view text, std::span<const ByteSpan> words) {
  words_ = words;
  folded_.resize(words.size());
  if (words.empty()) return;
  const std::uint32_t start = words.front().begin;
  letters_ = text.substr(start, words.back().end - start);
  char high_bits = 0;
  for (char& letter : letters_) {
    high_bits |= letter;
    letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
  }
  const auto is_high = [](char byte) { return (byte & 0x80) != 0; };
  for (std::size_t at = 0; at < words.size(); ++at) {
    folded_[at] = {words[at].begin - start, words[at].end - start};
    if (!is_high(high_bits) || std::ranges::none_of(words[at].in(text), is_high)) continue;
    folded_[at].begin = letters_.size();
    letters_ += fold(words[at].in(text));
    folded_[at].end = letters_.size();
  }
}

bool has_letter_or_digit(std::string_view word) {
  for (std::size_t at = 0; at < word.size();) {
    UChar32 character = 0;
    U8_NEXT_UNSAFE(word, at, character);
    if ((character >= 'a' && character <= 'z') || u_isalnum(character)) return true;
  }
  return false;
}

}  // namespace connote
