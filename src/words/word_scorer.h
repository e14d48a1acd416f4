#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "connote/lexicon.h"
#include "lexicon/matcher.h"
#include "model/norm_heads.h"
#include "words/name_filter.h"
#include "words/text_source.h"

namespace connote {

class Model;

// What some words have of the lexicons.
struct Counts {
  std::size_t words = 0;
  std::size_t matched = 0;  // Words that lie in a match.
  std::size_t negated = 0;  // Matches.
  // The two sums of the ratio rule.
  double positive = 0;
  double negative = 0;
  std::vector<Feature> features;  // One for each of WordScorer::categories().

  void add(const Counts& other);
};

// Rates the words of texts, by lexicons or by the model's heads. Safe to call from many threads.
class WordScorer {
 public:
  // Throws InputError for an unusable lexicon and an unknown category.
  explicit WordScorer(const LexiconScoreOptions& options);

  // Those that were asked for.
  std::span<const Category> categories() const { return categories_; }
  // Whether they include a sentiment, for the ratio rule.
  bool has_sentiment() const { return !sentiments_.empty(); }
  // Complete once all texts are matched.
  std::vector<std::string> notes() const;

  // In the order of the text, with positions in categories().
  std::vector<Match> matches(const SourceText& text) const;

  Counts no_counts() const { return {.features = std::vector<Feature>(categories_.size())}; }
  // `matches` are those of the whole text.
  void count(const SourceText& text, std::span<const Match> matches, const Stretch& stretch,
             Counts& counts) const;

 private:
  void load_lexicons(const LexiconScoreOptions& options);
  void load_heads(const LexiconScoreOptions& options);
  void choose(std::span<const std::string> names);
  void find_sentiment();
  std::vector<Match> rated_by_heads(const SourceText& text) const;

  Negation negation_;
  bool counts_whole_contractions_ = false;  // As LIWC does.
  std::optional<LexiconMatcher> matcher_;
  std::unique_ptr<NameFilter> names_;
  std::shared_ptr<const Model> model_;
  std::optional<NormHeads> heads_;
  std::vector<std::string> except_;
  std::vector<Category> known_;
  std::vector<Category> categories_;
  std::vector<std::optional<std::uint32_t>> positions_;  // Of each known category, among those asked for.
  std::vector<std::uint32_t> sentiments_;                // A scale, or the positive and negative lists.
  std::vector<std::string> notes_;
};

// The matches that start in a stretch.
std::span<const Match> matches_in(std::span<const Match> matches, const Stretch& stretch);

}  // namespace connote
