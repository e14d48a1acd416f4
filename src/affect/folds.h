#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "affect/labelled_texts.h"

namespace connote {

// Positions in the labelled texts, in their order.
struct Fold {
  std::vector<std::size_t> training;
  std::vector<std::size_t> held_out;
};

// Deals the given texts into folds of like size and like labels, with each group whole. With fewer groups
// than `count` each is a fold, and a single group gives none.
std::vector<Fold> make_folds(const LabelledTexts& labelled, std::span<const std::size_t> texts,
                             std::size_t count, std::uint64_t seed);

}  // namespace connote
