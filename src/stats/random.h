#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace connote {

// Seeded draws. The standard fixes the output of its engines but not of its distributions or of
// std::shuffle, so those are written here and a seed gives the same sample on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  // Uniform over 0 to bound - 1. The bound must be positive.
  std::uint64_t below(std::uint64_t bound);

  // Uniform over [0, 1).
  double uniform();

  // `size` different positions out of `population`, or all if there are fewer, in the order drawn.
  // A larger sample from the same seed begins with the smaller one.
  std::vector<std::size_t> sample(std::size_t population, std::size_t size);

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace connote
