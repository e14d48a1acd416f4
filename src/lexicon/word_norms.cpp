#include "lexicon/word_norms.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "connote/error.h"
#include "lexicon/rated_rows.h"
#include "model/norm_heads.h"

namespace connote {
namespace {

void check_ratings(std::string_view source, std::span<const RatedRow> words, std::size_t dimension) {
  std::vector<std::pair<float, std::string_view>> ratings;
  for (const RatedRow& word : words) {
    if (word.ratings[dimension]) ratings.emplace_back(*word.ratings[dimension], word.entry);
  }
  refuse_outlier(source, std::move(ratings));
}

}  // namespace

WordNorms::WordNorms(const WordLexicon& lexicon) : notes(lexicon.notes) {
  std::vector<std::string> names;
  std::ranges::transform(lexicon.categories, std::back_inserter(names), &Category::name);
  if (!std::ranges::all_of(kNormNames, [&](auto name) { return std::ranges::count(names, name) > 0; })) {
    throw InputError(
        fmt::format("{}: word norms need columns named word, valence, arousal and dominance. It rates: {}",
                    lexicon.source, fmt::join(names, ", ")));
  }
  for (const WordLexicon::Entry& entry : lexicon.entries) {
    RatedRow row{entry.word, std::vector<std::optional<float>>(kNormNames.size())};
    for (const auto& [category, rating] : entry.weights) {
      const auto* name = std::ranges::find(kNormNames, names[category]);
      if (name != kNormNames.end()) row.ratings[name - kNormNames.begin()] = rating;
    }
    if (std::ranges::any_of(row.ratings, &std::optional<float>::has_value)) words.push_back(std::move(row));
  }
  for (std::size_t at = 0; at < kNormNames.size(); ++at) check_ratings(lexicon.source, words, at);
}

}  // namespace connote
