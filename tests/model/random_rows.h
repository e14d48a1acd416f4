#pragma once

#include <algorithm>
#include <random>

#include "model/matrix.h"

namespace connote {

inline Matrix random_rows(std::size_t rows, std::size_t columns, float largest = 1) {
  std::mt19937 engine(rows * 1000 + columns);
  Matrix matrix(rows, columns);
  std::ranges::generate(matrix.values(),
                        [&] { return std::uniform_real_distribution(-largest, largest)(engine); });
  return matrix;
}

}  // namespace connote
