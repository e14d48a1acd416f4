#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "connote/lexicon.h"
#include "lexicon/word_lexicon.h"
#include "text/segmentation.h"

namespace connote {

class Conditions;
class EntryIndex;

// One use of a word or phrase, in one category.
struct Match {
  WordRange words;
  std::string_view entry;      // As the lexicon has it.
  std::uint32_t category = 0;  // A position in LexiconMatcher::categories().
  double weight = 1;           // Like the category, it is that after negation.
  bool negated = false;
  bool counts = true;  // False if negation leaves it out.
};

// What a text has of one category. The indicator feature is whether the count is above zero.
struct Feature {
  std::size_t count = 0;
  double weighted = 0;

  void add(double weight) {
    ++count;
    weighted += weight;
  }
};

// Changes a match as "not" before its word does.
void negate(Match& match, std::span<const Category> categories, Negation negation);

// Finds the entries of lexicons in text. Safe to call from many threads.
class LexiconMatcher {
 public:
  explicit LexiconMatcher(std::vector<WordLexicon> lexicons, Negation negation = Negation::reverse);
  LexiconMatcher(LexiconMatcher&&) noexcept;
  ~LexiconMatcher();

  // Those of each lexicon in turn. A name that two lexicons share starts with that of the file.
  std::span<const Category> categories() const { return categories_; }

  // Appends the matches of one sentence, which is a range of `words`, in the order of the text. In each
  // lexicon the longest entry at a place wins, and a word as written wins over a stem or a wildcard.
  void match(std::string_view text, std::span<const ByteSpan> words, WordRange sentence,
             std::vector<Match>& matches) const;

  // One for each category, over all of a text.
  std::vector<Feature> features(std::string_view text, const Segmentation& segmentation) const;

 private:
  std::vector<WordLexicon> lexicons_;
  std::vector<EntryIndex> indexes_;
  std::vector<Conditions> conditions_;
  std::vector<Category> categories_;
  Negation negation_;
};

}  // namespace connote
