#pragma once

#include <array>
#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "model/linear_head.h"
#include "text/polarity.h"

namespace connote {

// What a verb implies where it stands.
struct Frame {
  Polarity power;  // The agent's. The theme's is the reverse.
  Polarity agency;
  Polarity sentiment_agent;
  Polarity sentiment_theme;
};

// In the order of Field et al.'s Table 2.
enum class FrameDimension { sentiment_theme, sentiment_agent, power, agency };

inline constexpr std::array kFrameDimensions = {FrameDimension::sentiment_theme,
                                                FrameDimension::sentiment_agent, FrameDimension::power,
                                                FrameDimension::agency};

std::string_view name_of(FrameDimension dimension);

// A softmax over the three signs.
struct PolarityHead {
  LinearHead negative;
  LinearHead neutral;
  LinearHead positive;

  Polarity operator()(std::span<const float> meaning) const;
};

// The connotation classifiers of one model folder.
class FrameHeads {
 public:
  static constexpr std::string_view kFileName = "frames.json";

  // Throws InputError if the folder's file is missing or damaged.
  explicit FrameHeads(const std::filesystem::path& model_folder);

  // From a verb's meaning vector.
  Frame score(std::span<const float> meaning) const;

  // Whether the lexicons rate this pair, as they do "apologize" and "to". A lemma includes its particle.
  bool rates(std::string_view lemma, std::string_view preposition) const;

  const PolarityHead& head(FrameDimension dimension) const;
  void replace(FrameDimension dimension, PolarityHead head);
  // The lexicons' entries of several words, uninflected.
  const std::set<std::string>& phrases() const { return phrases_; }
  void set_phrases(std::set<std::string> phrases) { phrases_ = std::move(phrases); }

  // The content of the file.
  std::string json() const;

  // Heads that are yet to be fitted.
  FrameHeads() = default;

 private:
  std::array<PolarityHead, kFrameDimensions.size()> heads_;
  std::set<std::string> phrases_;
};

}  // namespace connote
