#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace connote {

// 0, 1, 2 and so on.
inline std::vector<std::size_t> first_positions(std::size_t count) {
  std::vector<std::size_t> positions(count);
  std::iota(positions.begin(), positions.end(), 0);
  return positions;
}

}  // namespace connote
