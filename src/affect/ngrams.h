#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "linear/solver.h"

namespace connote {

// The n-grams of one kind in each of some texts.
class NgramCounts {
 public:
  // Each adds a text, given as its folded words.
  void add_words(std::span<const std::string> words, std::size_t longest);
  // The runs of 3 to 5 characters in each word, with a space at either end of it.
  void add_characters(std::span<const std::string> words);

  std::size_t size() const { return names_.size(); }
  const std::string& name(std::size_t ngram) const { return names_[ngram]; }
  // Each n-gram once, with 1 + the logarithm of its count. Empty past the texts that were added.
  std::span<const FeatureValue> in_text(std::size_t text) const;

 private:
  std::uint32_t number_of(const std::string& ngram);
  void add_text(std::vector<std::uint32_t> ngrams);

  std::vector<std::string> names_;
  std::unordered_map<std::string, std::uint32_t> numbers_;
  std::unordered_map<std::string, std::vector<std::uint32_t>> runs_of_word_;
  std::vector<std::vector<FeatureValue>> texts_;
};

// The n-grams that a model knows, each with what its counts are multiplied by: its inverse document frequency
// and, for single labels, how well it tells them apart.
class NgramFeatures {
 public:
  void add(const std::string& name, float factor);

  std::size_t size() const { return names_.size(); }
  const std::vector<std::string>& names() const { return names_; }
  const std::vector<float>& factors() const { return factors_; }
  std::optional<std::size_t> find(const std::string& name) const;

 private:
  std::vector<std::string> names_;
  std::vector<float> factors_;
  std::unordered_map<std::string, std::size_t> positions_;
};

// Prunes by the given texts alone. `targets` has a row for each of them, in which a value above zero is a
// label that it has, or a standardised number above the mean.
NgramFeatures choose_ngrams(const NgramCounts& counts, std::span<const std::size_t> texts,
                            const Matrix& targets, AffectTask task, const AffectTraining& options);

}  // namespace connote
