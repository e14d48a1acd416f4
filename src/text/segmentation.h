#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "text/offsets.h"

namespace connote {

// A half-open range of positions in a list of words.
struct WordRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  std::uint32_t size() const { return end - begin; }
  bool contains(std::uint32_t word) const { return begin <= word && word < end; }
  bool operator==(const WordRange&) const = default;
};

// Which of some ranges, in order and disjoint, holds a word.
std::optional<std::size_t> range_holding(std::span<const WordRange> ranges, std::uint32_t word);

struct Sentence {
  WordRange words;
  bool starts_paragraph = false;
};

std::vector<WordRange> paragraphs_of(std::span<const Sentence> sentences);

// Words as Universal Dependencies splits English ("did", "n't", "well", "-", "known"), and their sentences.
struct Segmentation {
  std::vector<ByteSpan> words;
  std::vector<Sentence> sentences;
};

// Segments the given parts of valid UTF-8 text, which are in order and disjoint. Each starts a paragraph.
Segmentation segment(std::string_view text, std::span<const ByteSpan> parts);
Segmentation segment(std::string_view text);

}  // namespace connote
