#pragma once

#include <cstdint>

namespace connote {

// The three classes of every connotation. The values are the scores, not class indices.
enum class Sign : std::int8_t { negative = -1, neutral = 0, positive = 1 };

// The probability of each sign.
struct Polarity {
  float negative = 0;
  float neutral = 1;
  float positive = 0;

  float expected() const { return positive - negative; }
  Polarity reversed() const { return {positive, neutral, negative}; }
  Sign likeliest() const {
    if (neutral >= negative && neutral >= positive) return Sign::neutral;
    return positive > negative ? Sign::positive : Sign::negative;
  }
};

}  // namespace connote
