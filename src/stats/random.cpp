#include "stats/random.h"

#include <algorithm>

#include "stats/positions.h"

namespace connote {

std::uint64_t Random::below(std::uint64_t bound) {
  // Rejecting the lowest 2^64 mod bound draws leaves every remainder equally likely.
  const std::uint64_t surplus = -bound % bound;
  std::uint64_t draw = engine_();
  while (draw < surplus) draw = engine_();
  return draw % bound;
}

double Random::uniform() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }

std::vector<std::size_t> Random::sample(std::size_t population, std::size_t size) {
  std::vector<std::size_t> positions = first_positions(population);
  size = std::min(size, population);
  for (std::size_t drawn = 0; drawn < size; ++drawn) {
    std::swap(positions[drawn], positions[drawn + below(population - drawn)]);
  }
  positions.resize(size);
  return positions;
}

}  // namespace connote
