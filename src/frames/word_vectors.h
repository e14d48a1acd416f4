#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "frames/context_words.h"
#include "stats/random.h"

namespace connote {

// The meaning vectors of one word's uses.
class Uses {
 public:
  // Averaged over the corpus and the made-up sentences, which count as one use each.
  Meaning mean() const;
  std::size_t in_corpus() const { return in_corpus_; }
  // A fair sample of the corpus's uses or, without any, the made-up ones.
  std::span<const Meaning> sample() const { return sample_.empty() ? made_up_ : sample_; }

 private:
  friend class WordVectors;

  std::vector<Meaning> made_up_;
  std::vector<double> sum_;
  std::size_t in_corpus_ = 0;
  std::vector<Meaning> sample_;
};

// Gathers how a corpus uses the verbs and words of lexicons. Each also gets a few made-up sentences, which
// stand in where the corpus lacks it and steady its mean where it is rare.
class WordVectors {
 public:
  // `verbs` are lemmas, and up to `sample_size` of each one's uses are kept. The model must outlive this.
  WordVectors(const Model& model, const std::set<std::string>& verbs, const std::set<std::string>& words,
              std::size_t sample_size);

  // Spreads the documents over the calling TBB arena, with the same result at any thread count.
  void add(std::span<const Document> documents);

  const Uses& verb(const std::string& lemma) const { return verbs_.at(lemma); }
  const Uses& word(const std::string& word) const { return words_.at(word); }

 private:
  std::vector<Uses*> uses_of(const ContextWord& word);

  const Model* model_;
  std::map<std::string, Uses> verbs_;
  std::map<std::string, Uses> words_;
  std::size_t sample_size_;
  Random random_{0};
};

// The lemma of a verb lexicon's entry: "bow to" for "bows to".
std::string lemma_of_entry(const Model& model, const std::string& entry);

}  // namespace connote
