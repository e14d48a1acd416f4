#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "affect/ngrams.h"
#include "lexicon/matcher.h"
#include "model/text_encoder.h"

namespace connote {

// Which features a text has.
struct FeatureRecipe {
  std::size_t longest_ngram = 0;  // In words. Zero leaves them out.
  bool characters = false;
  std::string encoder;  // The hash of its weights. Empty leaves it out.
  std::vector<WordLexicon> lexicons;
};

// The kinds of n-gram: words, then characters.
inline constexpr std::size_t kNgramKinds = 2;

// What some texts have, before anything is learned from any of them.
struct RawFeatures {
  std::array<NgramCounts, kNgramKinds> ngrams;
  DenseBlocks dense;
  std::vector<std::size_t> words;  // How many each text has.
};

// Safe to call from many threads.
class FeatureReader {
 public:
  // The folder is read only if the recipe has the encoder.
  FeatureReader(const FeatureRecipe& recipe, const std::filesystem::path& model_folder);

  // Spreads the texts over the calling TBB arena. `on_read` hears how many are done, on the calling thread.
  RawFeatures read(std::span<const std::string> texts,
                   const std::function<void(std::size_t)>& on_read = {}) const;

  std::array<std::size_t, kDenseBlocks> dense_widths() const;
  std::vector<std::string> lexicon_feature_names() const;

 private:
  void read_dense(std::span<const SegmentedText> texts, std::size_t first, DenseBlocks& dense) const;

  std::size_t longest_ngram_;
  bool characters_;
  std::optional<TextEncoder> encoder_;
  LexiconMatcher matcher_;
};

// The features as a model sees them, learned from its training texts alone: TF-IDF over the pruned n-grams,
// and dense features standardised. Each block has a length of about one.
struct FeatureSpace {
  struct Scaling {
    std::vector<float> means;
    std::vector<float> factors;
  };

  std::array<NgramFeatures, kNgramKinds> ngrams;
  std::array<Scaling, kDenseBlocks> dense;

  // `targets` has a row for each of `texts`, which are positions in `raw`.
  static FeatureSpace learn(const RawFeatures& raw, std::span<const std::size_t> texts, const Matrix& targets,
                            AffectTask task, const AffectTraining& options);

  std::size_t sparse_width() const { return ngrams[0].size() + ngrams[1].size(); }
  TextDesign design(const RawFeatures& raw, std::span<const std::size_t> texts) const;
};

}  // namespace connote
