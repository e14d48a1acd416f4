#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "stats/agreement.h"
#include "stats/bootstrap.h"

namespace connote {

// What one rater says at once: a value for an item or, in best-worst scaling, for each of several.
struct ItemValue {
  std::size_t item = 0;  // From 0 up.
  double value = 0;
};
using Judgement = std::vector<ItemValue>;

struct SplitHalf {
  std::size_t items = 0;  // Those with two values or more.
  // On an interval scale: of the two halves' means.
  Resampled pearson;
  Resampled spearman;
  Resampled spearman_brown;  // What Pearson's r implies for all of the judgements.
  // On a nominal scale: how often a commonest value of one half is that of the other.
  Resampled same_majority;
};

// Deals the judgements of each question at random into halves, and compares the items' results in the two.
// Figures are means over 100 such splits. Their intervals resample the items, and take in the choice of
// split.
SplitHalf split_half(std::span<const std::vector<Judgement>> questions, CodeScale scale, std::uint64_t seed);

}  // namespace connote
