#pragma once

#include <cstdint>
#include <vector>

#include "model/matrix.h"

namespace connote {

struct Neighbour {
  std::uint32_t word = 0;
  float cosine = 0;
};

// Each row scaled to a length of one. None may be zero.
Matrix unit_rows(Rows vectors);

// For each of some unit vectors the `count` others with the highest cosine, nearest first. Every pair is
// compared in 8 bits, and the best candidates again in floats. The same at any thread count.
std::vector<std::vector<Neighbour>> nearest_neighbours(Rows units, std::size_t count);

}  // namespace connote
