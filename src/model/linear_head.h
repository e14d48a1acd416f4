#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace connote {

// One number from a meaning vector.
struct LinearHead {
  std::vector<float> weights;
  float bias = 0;

  // Throws InputError if the vector is not as wide as the weights.
  float operator()(std::span<const float> meaning) const;
};

// What a JSON file of heads in a model folder holds.
struct HeadFile {
  std::map<std::string, LinearHead> heads;
  std::vector<std::string> phrases;

  // Throws InputError if the file is missing or damaged, or lacks one of the heads that are `needed`.
  static HeadFile read(const std::filesystem::path& path, std::span<const std::string> needed);
  std::string json() const;
};

}  // namespace connote
