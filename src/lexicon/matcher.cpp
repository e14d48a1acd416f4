#include "lexicon/matcher.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>

#include "lexicon/conditions.h"
#include "lexicon/entry_index.h"
#include "lexicon/formats/formats.h"
#include "lexicon/negation.h"

namespace connote {
namespace {

std::optional<EntryIndex::Found> as_liwc_finds(std::optional<EntryIndex::Found> found,
                                               const WordLexicon& lexicon, const Conditions& conditions,
                                               const FoldedWords& words, std::uint32_t at,
                                               std::span<const CategoryWeight> previous) {
  if (!found || found->end == at + 1) {
    if (const auto entry = conditions.find(words, at, previous)) found = {*entry, at + 1};
  }
  if (!found || !lexicon.has_whole_contractions) return found;
  while (lexicon.entries[found->entry].word.ends_with('*') && words.ends_contraction(found->end))
    ++found->end;
  return words.ends_contraction(at) || words.ends_contraction(found->end) ? std::nullopt : found;
}

}  // namespace

void negate(Match& match, std::span<const Category> categories, Negation negation) {
  const Category& category = categories[match.category];
  if (negation == Negation::ignore || !category.negatable) return;
  match.negated = true;
  match.counts = negation == Negation::reverse && (category.neutral || category.opposite);
  if (!match.counts) return;
  if (category.neutral) {
    match.weight = 2 * *category.neutral - match.weight;
  } else {
    match.category = *category.opposite;
  }
}

LexiconMatcher::LexiconMatcher(std::vector<WordLexicon> lexicons, Negation negation)
    : lexicons_(std::move(lexicons)), negation_(negation) {
  std::map<std::string, int> uses;
  std::vector<std::size_t> owners;
  for (const WordLexicon& lexicon : lexicons_) {
    for (const Category& category : lexicon.categories) ++uses[category.name];
  }
  for (const WordLexicon& lexicon : lexicons_) {
    for (Category category : lexicon.categories) {
      if (uses[category.name] > 1)
        category.name = fmt::format("{}_{}", list_name(lexicon.source), category.name);
      categories_.push_back(std::move(category));
      owners.push_back(indexes_.size());
    }
    indexes_.emplace_back(lexicon);
    conditions_.emplace_back(lexicon);
  }
  // The two lists may come in a file each.
  for (std::uint32_t at = 0; at < categories_.size(); ++at) {
    Category& category = categories_[at];
    for (std::uint32_t other = 0; other < categories_.size() && category.pole != Sign::neutral; ++other) {
      const bool opposed =
          categories_[other].pole != Sign::neutral && categories_[other].pole != category.pole;
      if (opposed && (!category.opposite || owners[other] == owners[at])) category.opposite = other;
    }
  }
}

LexiconMatcher::LexiconMatcher(LexiconMatcher&&) noexcept = default;
LexiconMatcher::~LexiconMatcher() = default;

void LexiconMatcher::match(std::string_view text, std::span<const ByteSpan> words, WordRange sentence,
                           std::vector<Match>& matches) const {
  // A reference spares the search for this thread's buffers at each word.
  thread_local const auto buffers = std::make_unique<FoldedWords>();
  FoldedWords& folded = *buffers;
  folded.assign(text, words.subspan(sentence.begin, sentence.size()));
  const std::size_t start = matches.size();
  std::uint32_t first_category = 0;
  for (std::size_t part = 0; part < lexicons_.size(); ++part) {
    // The "n't" of "can't stand" is spent on that entry.
    std::uint32_t earliest_negator = 0;
    const EntryIndex& index = indexes_[part];
    const WordLexicon& lexicon = lexicons_[part];
    const bool is_plain = !lexicon.has_whole_contractions && conditions_[part].empty();
    std::span<const CategoryWeight> previous;
    for (std::uint32_t at = 0; at < folded.size();) {
      std::optional<EntryIndex::Found> found = index.find(folded, at);
      if (!is_plain) found = as_liwc_finds(found, lexicon, conditions_[part], folded, at, previous);
      if (!found) {
        previous = {};
        ++at;
        continue;
      }
      const WordLexicon::Entry& entry = lexicon.entries[found->entry];
      previous = entry.weights;
      const bool negated =
          negation_ != Negation::ignore && !entry.weights.empty() && is_negated(folded, at, earliest_negator);
      for (const auto& [category, weight] : entry.weights) {
        matches.push_back({{sentence.begin + at, sentence.begin + found->end},
                           entry.word,
                           first_category + category,
                           weight});
        if (negated) negate(matches.back(), categories_, negation_);
      }
      if (found->end > at + 1 && is_negated(folded, found->end - 1, at)) earliest_negator = found->end - 1;
      at = found->end;
    }
    first_category += lexicons_[part].categories.size();
  }
  if (lexicons_.size() > 1)
    std::ranges::stable_sort(std::span(matches).subspan(start), {},
                             [](const Match& one) { return one.words.begin; });
}

std::vector<Feature> LexiconMatcher::features(std::string_view text, const Segmentation& segmentation) const {
  std::vector<Match> matches;
  for (const Sentence& sentence : segmentation.sentences)
    match(text, segmentation.words, sentence.words, matches);
  std::vector<Feature> features(categories_.size());
  for (const Match& match : matches) {
    if (match.counts) features[match.category].add(match.weight);
  }
  return features;
}

}  // namespace connote
