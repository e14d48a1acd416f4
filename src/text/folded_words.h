#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/offsets.h"

namespace connote {

// Some consecutive words of a text, each as fold() gives it, in one buffer that is used again and again.
class FoldedWords {
 public:
  // The words must outlive their use.
  void assign(std::string_view text, std::span<const ByteSpan> words);

  std::uint32_t size() const { return words_.size(); }
  std::string_view operator[](std::uint32_t at) const {
    return {letters_.data() + folded_[at].begin, folded_[at].end - folded_[at].begin};
  }
  bool touches_previous(std::uint32_t at) const { return at > 0 && words_[at - 1].end == words_[at].begin; }

 private:
  std::span<const ByteSpan> words_;
  std::vector<ByteSpan> folded_;
  std::string letters_;
};

// Whether one of split_words' words has a letter or a digit, and so is no punctuation or symbol.
bool has_letter_or_digit(std::string_view word);

}  // namespace connote
