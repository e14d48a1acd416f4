#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/offsets.h"
#include "text/unicode.h"

namespace connote {

// Some consecutive words of a text, each folded and composed, in one buffer that is used again and again.
class FoldedWords {
 public:
  static constexpr std::uint32_t kHeadBytes = sizeof(std::uint64_t);

  // The words must outlive their use.
  void assign(std::string_view text, std::span<const ByteSpan> words);

  std::uint32_t size() const { return words_.size(); }
  std::string_view operator[](std::uint32_t at) const {
    return {letters_.data() + (folded_[at].begin - start_), folded_[at].end - folded_[at].begin};
  }
  bool touches_previous(std::uint32_t at) const { return at > 0 && words_[at - 1].end == words_[at].begin; }
  // Whether it is the "n't" of "isn't" or the like.
  bool ends_contraction(std::uint32_t at) const;

  // A word's first kHeadBytes bytes, with zeros after its end: a key that is quick to hash and compare.
  std::uint64_t head(std::uint32_t at) const {
    static_assert(std::endian::native == std::endian::little);
    const std::uint32_t size = std::min(folded_[at].end - folded_[at].begin, kHeadBytes);
    return bytes_at(folded_[at].begin - start_) & (UINT64_MAX >> 8 * (kHeadBytes - size));
  }
  static std::uint64_t head_of(std::string_view word) {
    std::uint64_t head = 0;
    std::memcpy(&head, word.data(), std::min<std::size_t>(word.size(), kHeadBytes));
    return head;
  }

 private:
  std::uint64_t bytes_at(std::uint32_t offset) const {
    return head_of({letters_.data() + offset, kHeadBytes});
  }
  void fold_in_full(std::string_view text, std::size_t at);

  std::span<const ByteSpan> words_;
  std::vector<ByteSpan> folded_;  // As if `letters_` stood at `start_` in the text.
  std::uint32_t start_ = 0;
  std::string letters_;
};

bool has_any_letter_or_digit(std::string_view text);

// Whether one of split_words' words is no punctuation or symbol. Its first byte nearly always tells.
inline bool has_letter_or_digit(std::string_view word) {
  return is_ascii_alphanumeric(word.front()) || has_any_letter_or_digit(word);
}

inline bool FoldedWords::ends_contraction(std::uint32_t at) const {
  return at < size() && touches_previous(at) && has_letter_or_digit((*this)[at]) &&
         has_letter_or_digit((*this)[at - 1]);
}

}  // namespace connote
