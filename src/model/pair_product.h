#pragma once

#include <cstddef>
#include <cstdint>

namespace connote {

// Two 16-bit integers that are neighbours along the summed dimension of a product; the first is the low half.
using Pair = std::uint32_t;

inline constexpr std::size_t kPairRowStep = 8;
inline constexpr std::size_t kPairColumnStep = 32;

// A matrix product of 16-bit integers, which every processor does exactly and quickly, two terms at a time.
struct PairProduct {
  // Pair p of row r is left[r * left_row_stride + p * left_pair_stride], so either layout will do.
  const Pair* left = nullptr;
  std::size_t left_row_stride = 0;
  std::size_t left_pair_stride = 0;
  const Pair* right = nullptr;  // `pairs` rows of kPairColumnStep columns.
  std::size_t rows = 0;         // A multiple of kPairRowStep.
  std::size_t pairs = 0;
  std::int32_t* sums = nullptr;
  std::size_t sums_stride = 0;
};

void multiply(const PairProduct& product);

}  // namespace connote
