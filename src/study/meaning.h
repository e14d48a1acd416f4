#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace connote {

// A vector as a signed byte for each component, and what those are multiplied by.
struct PackedMeaning {
  std::string bytes;
  float scale = 0;
};

inline PackedMeaning pack_meaning(std::span<const float> vector) {
  PackedMeaning packed;
  for (const float component : vector) packed.scale = std::max(packed.scale, std::abs(component) / INT8_MAX);
  for (const float component : vector) {
    packed.bytes += static_cast<char>(packed.scale > 0 ? std::lrint(component / packed.scale) : 0);
  }
  return packed;
}

inline std::vector<float> unpack_meaning(std::string_view bytes, float scale) {
  std::vector<float> vector(bytes.size());
  std::ranges::transform(bytes, vector.begin(),
                         [&](char byte) { return scale * static_cast<std::int8_t>(byte); });
  return vector;
}

}  // namespace connote
