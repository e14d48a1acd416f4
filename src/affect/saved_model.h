#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "affect/recogniser.h"

namespace connote {

// All that predicting takes, but for the encoder's weights. docs/reference/lexicons.md describes it.
struct SavedModel {
  FeatureRecipe recipe;
  LabelScheme scheme;
  Recogniser recogniser;
  std::vector<std::uint64_t> seen;  // The text_key of each training text, in ascending order.

  // Throws InputError if the file is missing, is no such model, is damaged or is of a later format.
  static SavedModel read(const std::filesystem::path& path);
  // Whether a file starts as a model does.
  static bool is_one(const std::filesystem::path& path);

  // The content of the file.
  std::string bytes() const;
};

}  // namespace connote
