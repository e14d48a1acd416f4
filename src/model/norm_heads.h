#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "model/head_settings.h"
#include "model/linear_head.h"

namespace connote {

inline constexpr std::array<std::string_view, 3> kNormNames = {"valence", "arousal", "dominance"};

// In the order of kNormNames, on the scale of a word lexicon. The Glasgow norms run from 1 to 9.
using Norms = std::array<float, kNormNames.size()>;

// Regressions from a meaning vector to the ratings of a word lexicon.
class NormHeads {
 public:
  // Throws InputError if the folder's file is missing or damaged.
  explicit NormHeads(const std::filesystem::path& model_folder);
  explicit NormHeads(std::array<LinearHead, kNormNames.size()> heads) : heads_(std::move(heads)) {}

  // The heads are linear, so the score of a mean of vectors is the mean of their scores.
  Norms score(std::span<const float> meaning) const;

  const std::array<LinearHead, kNormNames.size()>& heads() const { return heads_; }

  // The content of the file.
  std::string json() const;

 private:
  std::array<LinearHead, kNormNames.size()> heads_;
};

}  // namespace connote
