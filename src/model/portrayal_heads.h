#pragma once

#include <array>
#include <span>
#include <vector>

#include "model/head_math.h"
#include "model/reading.h"

namespace connote {

// The probabilities of low, neither and high.
using Levels = std::array<float, 3>;

struct TieScores {
  Levels power{};
  Levels agency{};
  float bearing = 0;              // For a descriptor, the probability that it bears on either.
  std::array<float, 4> status{};  // For a verb, those of happened, alleged, possible and negated.
};

struct JudgedMention {
  std::uint32_t word = 0;  // Its head.
  std::uint32_t sentence = 0;
  std::uint32_t referent = 0;  // Mentions of one sentence that share it are judged together.
};

// In step with what was asked about.
struct PortrayalScores {
  std::vector<TieScores> ties;
  std::vector<Levels> sentiments;
};

// Scores what a text says of people, from a reading's contexts. training/portrayal_heads.py computes the
// same.
class PortrayalHeads {
 public:
  PortrayalHeads(const TensorFile& file, std::size_t width);

  // `mentions` are in the order of the text, and each tie's mention is among them.
  PortrayalScores score(const CompactRows& contexts, std::span<const JudgedMention> mentions,
                        std::span<const Tie> ties) const;

 private:
  // Sets the scores of the ties at the `chosen` positions, and gives a row of hidden values for each.
  Matrix score_ties(const CompactRows& contexts, std::span<const Tie> ties,
                    std::span<const std::uint32_t> chosen, std::span<TieScores> scores) const;
  // A row of scores for each mention of some whole sentences. `inputs` has each one's context, and then the
  // strongest of its ties' hidden values.
  Matrix judge(std::span<const JudgedMention> mentions, Rows inputs) const;

  std::size_t width_;
  Linear tie_input_;
  Matrix kinds_;
  Linear tie_hidden_;
  Linear tie_scores_;
  Linear mention_hidden_;
  Perceptron sentiment_;
  Perceptron status_;
};

}  // namespace connote
