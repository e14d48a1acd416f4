#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "text/document.h"

namespace connote {

// Repeats are sought among this many documents, from the start of the input.
inline constexpr std::size_t kMostSurveyed = 500'000;

// The same for a sentence wherever one outlet prints it, whatever its letter case, numbers and punctuation.
std::uint64_t sentence_key(std::string_view outlet, std::string_view sentence);

// An article in 8 bytes a sentence: all that find_repeats needs of it. Empty for any other document.
using ArticleSketch = std::vector<std::uint64_t>;
ArticleSketch sketch_of(const Document& document);

// The sorted keys of the sentences that an outlet repeats across unrelated articles. Their order does not
// matter.
std::vector<std::uint64_t> find_repeats(std::span<const ArticleSketch> articles);

}  // namespace connote
