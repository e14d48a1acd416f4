#include "lexicon/word_norms.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "connote/error.h"
#include "lexicon/affect_heads.h"

namespace connote {
namespace {

// A row of totals, or a code such as 999 for no rating, would pull a regression far off.
void refuse_outlier(std::string_view source, std::span<const RatedRow> words, std::size_t dimension) {
  constexpr std::size_t kFewestToJudge = 10;
  constexpr float kFurthestInRanges = 3;
  std::vector<std::pair<float, std::string_view>> sorted;
  for (const RatedRow& word : words) {
    if (word.ratings[dimension]) sorted.emplace_back(*word.ratings[dimension], word.entry);
  }
  if (sorted.size() < kFewestToJudge) return;
  std::ranges::sort(sorted);
  const std::size_t tail = 1 + sorted.size() / 100;
  const float low = sorted[tail].first;
  const float high = sorted[sorted.size() - 1 - tail].first;
  for (const auto& [rating, word] : {sorted.front(), sorted.back()}) {
    if (low == high || std::max(low - rating, rating - high) <= kFurthestInRanges * (high - low)) continue;
    throw InputError(
        fmt::format("{}: \"{}\" is rated {}, far outside the others' {} to {}. Correct or remove its row.",
                    source, word, rating, low, high));
  }
}

}  // namespace

WordNorms::WordNorms(const WordLexicon& lexicon) : notes(lexicon.notes) {
  std::vector<std::string> names;
  std::ranges::transform(lexicon.categories, std::back_inserter(names), &Category::name);
  if (!std::ranges::all_of(kAffectNames, [&](auto name) { return std::ranges::count(names, name) > 0; })) {
    throw InputError(
        fmt::format("{}: word norms need columns named word, valence, arousal and dominance. It rates: {}",
                    lexicon.source, fmt::join(names, ", ")));
  }
  for (const WordLexicon::Entry& entry : lexicon.entries) {
    RatedRow row{entry.word, std::vector<std::optional<float>>(kAffectNames.size())};
    for (const auto& [category, rating] : entry.weights) {
      const auto* name = std::ranges::find(kAffectNames, names[category]);
      if (name != kAffectNames.end()) row.ratings[name - kAffectNames.begin()] = rating;
    }
    if (std::ranges::any_of(row.ratings, &std::optional<float>::has_value)) words.push_back(std::move(row));
  }
  for (std::size_t at = 0; at < kAffectNames.size(); ++at) refuse_outlier(lexicon.source, words, at);
}

}  // namespace connote
