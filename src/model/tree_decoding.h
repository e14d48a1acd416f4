#pragma once

#include <cstdint>
#include <vector>

#include "model/matrix.h"

namespace connote {

// The head of each word, from a score for each word (row) and head (column). A root is its own head.
// The result has no cycle. It may have several roots, as a sentence splitter misses some ends.
std::vector<std::uint32_t> decode_heads(const Matrix& scores);

}  // namespace connote
