#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "lexicon/linear_head.h"

namespace connote {

inline constexpr std::array<std::string_view, 3> kAffectNames = {"valence", "arousal", "dominance"};

// In the order of kAffectNames, on the scale of a word lexicon. The Glasgow norms run from 1 to 9.
using Affect = std::array<float, kAffectNames.size()>;

// Regressions from a meaning vector to the ratings of a word lexicon.
class AffectHeads {
 public:
  static constexpr std::string_view kFileName = "affect.json";

  // Throws InputError if the folder's file is missing or damaged.
  explicit AffectHeads(const std::filesystem::path& model_folder);
  explicit AffectHeads(std::array<LinearHead, kAffectNames.size()> heads) : heads_(std::move(heads)) {}

  // The heads are linear, so the score of a mean of vectors is the mean of their scores.
  Affect score(std::span<const float> meaning) const;

  const std::array<LinearHead, kAffectNames.size()>& heads() const { return heads_; }

  // The content of the file.
  std::string json() const;

 private:
  std::array<LinearHead, kAffectNames.size()> heads_;
};

}  // namespace connote
