#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "lexicon/matcher.h"

namespace connote {

// Weighs the matches of one sentence, which are those from `first` on, by the rules of Hutto and Gilbert
// (2014): words of degree, capitals, "but", negation and exclamation marks. Only VADER's own category
// changes.
void apply_vader_rules(std::string_view text, std::span<const ByteSpan> words, WordRange sentence,
                       std::span<const Category> categories, std::size_t first, std::vector<Match>& matches);

// VADER's score of a text, from -1 to 1, from the sum of those weights.
double vader_compound(double sum);

}  // namespace connote
