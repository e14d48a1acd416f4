#pragma once

#include <compare>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "connote/lexicon.h"
#include "words/text_source.h"
#include "words/word_scorer.h"

namespace connote {

// All that one call of score_lexicon() works with.
struct LexiconScoring {
  const LexiconScoreOptions& options;
  const WordScorer& scorer;
  TextSource& source;

  // Those of the source and the lexicons, and the share of words that were matched.
  std::vector<std::string> notes(std::size_t words, std::size_t matched) const;
};

// Each reads the source, and gives the rows of some ScoreUnits.
Table text_scores(const LexiconScoring& scoring, bool by_sentence);
Table pooled_scores(const LexiconScoring& scoring);
Table word_totals(const LexiconScoring& scoring);
Table match_table(const LexiconScoring& scoring);

// Whom and what a row is about.
struct RowKey {
  std::size_t subject = 0;
  std::string value;

  auto operator<=>(const RowKey&) const = default;
};

// By subject and then by value, with numbers in their order and before text.
bool comes_before(const RowKey& first, const RowKey& second);

void add_key_columns(TableBuilder& table, const TextSource& source, std::span<const RowKey> keys);

// A score, which is the sum of one term of some Counts over the sum of another.
struct Measure {
  std::string name;
  std::function<double(const Counts&)> sum;
  std::function<double(const Counts&)> base;
};

// The mean rating of a scale, or the weight of a list per word.
Measure measure_of(const WordScorer& scorer, std::size_t category);
// For Plutchik's emotions, each less its opposite, per word.
std::vector<Measure> opposites(const LexiconScoring& scoring);

// Add `words`, `matched`, `coverage` and `negated`; the ratio rule's columns, if there is sentiment; and the
// strongest `emotion`, if emotions are asked for.
void add_coverage(TableBuilder& table, std::span<const Counts> rows);
void add_ratio_rule(TableBuilder& table, const LexiconScoring& scoring, std::span<const Counts> rows);
void add_strongest_emotion(TableBuilder& table, const LexiconScoring& scoring, std::span<const Counts> rows);

}  // namespace connote
