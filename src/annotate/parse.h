#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "model/reading.h"

namespace connote {

// A text and its reading, with the trees walkable downwards. Both must outlive it.
class Parse {
 public:
  Parse(std::string_view text, const Reading& reading);

  const Reading& reading() const { return reading_; }
  const Word& operator[](std::uint32_t word) const { return reading_.words[word]; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(reading_.words.size()); }

  ByteSpan span(WordRange words) const {
    return {(*this)[words.begin].span.begin, (*this)[words.end - 1].span.end};
  }
  std::string_view written(std::uint32_t word) const { return (*this)[word].span.in(text_); }
  // With one space wherever the text has white space.
  std::string written(WordRange words) const;

  WordRange sentence_of(std::uint32_t word) const { return reading_.sentences[(*this)[word].sentence].words; }
  std::span<const WordRange> paragraphs() const { return paragraphs_; }
  std::size_t paragraph_of(std::uint32_t word) const { return *range_holding(paragraphs_, word); }

  // In the order of the text.
  std::span<const std::uint32_t> children(std::uint32_t word) const {
    return std::span(children_).subspan(first_child_[word], first_child_[word + 1] - first_child_[word]);
  }
  std::optional<std::uint32_t> child(std::uint32_t word, Relation relation) const;
  // A word and those coordinated with it.
  std::vector<std::uint32_t> with_conjuncts(std::uint32_t word) const;
  std::span<const Argument> arguments_of(std::uint32_t verb) const;

 private:
  std::string_view text_;
  const Reading& reading_;
  std::vector<WordRange> paragraphs_;
  std::vector<std::uint32_t> first_child_;
  std::vector<std::uint32_t> children_;
};

}  // namespace connote
