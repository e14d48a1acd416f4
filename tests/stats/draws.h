#pragma once

#include <cmath>
#include <numbers>

#include "stats/random.h"

namespace connote {

inline double draw_normal(Random& random) {
  const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
  return radius * std::cos(2 * std::numbers::pi * random.uniform());
}

// Counts the arrivals of a Poisson process, which takes time in proportion to the mean.
inline int draw_poisson(Random& random, double mean) {
  int count = -1;
  double time = 0;
  while (time <= mean) {
    time -= std::log(1 - random.uniform());
    ++count;
  }
  return count;
}

}  // namespace connote
