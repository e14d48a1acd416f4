#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connote/table.h"
#include "connote/texts.h"

namespace connote {

// `axis` is a word's cosine with the line between the seeds' centroids. `walk` is Hamilton et al.'s SentProp.
enum class Induction { axis, walk };
inline constexpr std::array<std::string_view, 2> kInductionNames = {"axis", "walk"};

// Word vectors come from the encoder over the texts, or else from the file `vectors`.
struct InduceOptions : Texts {
  // The seed words of each pole.
  std::vector<std::string> positive;
  std::vector<std::string> negative;
  // More seeds: a lexicon with a positive and a negative list, or with one scale.
  std::filesystem::path seeds;
  // A word2vec, GloVe or fastText text file. With texts too, it scores the words that they use.
  std::filesystem::path vectors;
  Induction method = Induction::axis;
  // What the score's column is called.
  std::string name = "score";
  // Leaves out the words that the texts use less often.
  std::size_t min_count = 2;
  // Keeps this many of the commonest words, or of the first in `vectors`. 0 keeps all.
  std::size_t max_words = 100'000;
  // For the walk: how many nearest words each is joined to, and the chance of walking on at each step.
  std::size_t neighbours = 25;
  double beta = 0.9;
  // How many times the seeds are resampled, and what starts those draws.
  std::size_t runs = 200;
  std::uint64_t seed = 0;
  // Empty means the model that comes with connote.
  std::filesystem::path model;
};

// A lexicon, from the highest score to the lowest: `word`; the score, from -1 to 1, under `name`; NAME_low,
// NAME_high and NAME_sd over resampled seeds; `confidence`, the share of those runs with the score's sign;
// with texts, `count` and `documents`; and `seed`, which is true for a seed word.
Table induce_lexicon(const InduceOptions& options);

}  // namespace connote
