#pragma once

#include <algorithm>
#include <array>
#include <span>

namespace connote {

// A score that is linear in the evidence, plus a layer of rectifiers. training/choosing.py writes its
// weights: for each input and then the bias, the linear weight and that of each rectifier; lastly the
// rectifiers' own.
template <std::size_t inputs, std::size_t weights>
// NOLINTNEXTLINE(modernize-avoid-c-arrays): the file of weights sets the length.
float network_score(const float (&all)[weights], std::span<const float> evidence) {
  constexpr std::size_t kWidth = (weights + 1) / (inputs + 2);
  static_assert(kWidth * (inputs + 2) == weights + 1, "Train the weights again.");
  std::array<float, kWidth> sums;
  std::copy_n(&all[inputs * kWidth], kWidth, sums.begin());
  for (std::size_t input = 0; input < inputs; ++input) {
    if (evidence[input] == 0) continue;
    for (std::size_t at = 0; at < kWidth; ++at) sums[at] += evidence[input] * all[input * kWidth + at];
  }
  for (std::size_t at = 1; at < kWidth; ++at)
    sums[0] += std::max(sums[at], 0.0F) * all[weights - kWidth + at];
  return sums[0];
}

}  // namespace connote
