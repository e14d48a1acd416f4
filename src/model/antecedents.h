#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "model/head_math.h"
#include "model/reading.h"

namespace connote {

// What the scorer needs to know of one mention.
struct MentionCode {
  std::vector<float> parts;  // Two vectors for it as an anaphor, then two as an antecedent.
  std::uint32_t word = 0;
  std::uint32_t sentence = 0;
  std::size_t quote = 0;               // The quote that holds it, counted from 1, or 0.
  std::vector<std::string_view> keys;  // The first words of its name, or else its head.
};

// Scores pairs of mentions for coreference.
class AntecedentScorer {
 public:
  AntecedentScorer(const TensorFile& file, std::size_t width);

  // `states` has a row for each mention. `words` are a batch's, which starts at `first_word`.
  std::vector<MentionCode> encode(std::span<const MentionHead> mentions, Rows states,
                                  std::span<const Word> words, std::uint32_t first_word,
                                  std::span<const WordRange> quotes) const;

  // The `antecedents` of the last mention.
  std::vector<float> score(std::span<const MentionCode> codes) const;

 private:
  Perceptron parts_;
  std::size_t size_;
  Linear products_;
  Matrix features_;
  Matrix weights_;
};

}  // namespace connote
