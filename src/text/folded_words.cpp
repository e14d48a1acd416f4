#include "text/folded_words.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace connote {
namespace {

constexpr std::uint64_t kEachByte = 0x0101010101010101;
constexpr std::uint64_t kHighBits = 0x80 * kEachByte;

// Eight bytes with A to Z in lower case. Adding to a byte's low seven bits sets its high bit past a bound.
std::uint64_t lowered(std::uint64_t bytes) {
  const std::uint64_t low = bytes & ~kHighBits;
  const std::uint64_t capitals =
      (low + (0x80 - 'A') * kEachByte) & ~(low + (0x7F - 'Z') * kEachByte) & ~bytes;
  return bytes | (capitals & kHighBits) >> 2;
}

}  // namespace

// ASCII is folded where it stands, eight bytes at a time, and the few other words are appended.
void FoldedWords::assign(std::string_view text, std::span<const ByteSpan> words) {
  words_ = words;
  folded_.assign(words.begin(), words.end());
  if (words.empty()) return;
  start_ = words.front().begin;
  const std::uint32_t size = words.back().end - start_;
  letters_.assign(text.substr(start_, size)).append(kHeadBytes, '\0');
  std::size_t word = 0;
  for (std::uint32_t at = 0; at < size; at += kHeadBytes) {
    const std::uint64_t bytes = lowered(bytes_at(at));
    std::memcpy(letters_.data() + at, &bytes, kHeadBytes);
    if ((bytes & kHighBits) == 0) continue;
    while (word < words.size() && words[word].end <= start_ + at) ++word;
    for (; word < words.size() && words[word].begin < start_ + at + kHeadBytes; ++word)
      fold_in_full(text, word);
  }
}

void FoldedWords::fold_in_full(std::string_view text, std::size_t at) {
  const std::string_view word = words_[at].in(text);
  if (std::ranges::all_of(word, [](unsigned char byte) { return byte < 0x80; })) return;
  folded_[at].begin = start_ + letters_.size();
  letters_ += composed(fold(word));
  folded_[at].end = start_ + letters_.size();
  letters_.append(kHeadBytes, '\0');
}

bool has_any_letter_or_digit(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    UChar32 character = 0;
    U8_NEXT_UNSAFE(text, at, character);
    if (character < 0x80 ? is_ascii_alphanumeric(character) : u_isalnum(character) != 0) return true;
  }
  return false;
}

}  // namespace connote
