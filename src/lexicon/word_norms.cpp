#include "lexicon/word_norms.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "connote/error.h"

namespace connote {
namespace {

// A row of totals, or a code such as 999 for no rating, would pull a regression far off.
void refuse_outlier(const LexiconTable& table, std::span<const RatedRow> words, std::size_t dimension) {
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
                    table.source, word, rating, low, high));
  }
}

}  // namespace

WordNorms::WordNorms(const LexiconTable& table) {
  const auto column = [&](std::initializer_list<std::string_view> names) {
    if (const auto found = table.find_column(names)) return *found;
    throw InputError(fmt::format(
        "{}: word norms need columns named word, valence, arousal and dominance. Its columns are: {}",
        table.source, fmt::join(table.header, ", ")));
  };
  const std::array columns = {column({"valence", "v_mean_sum", "val", "v"}),
                              column({"arousal", "a_mean_sum", "arou", "a"}),
                              column({"dominance", "d_mean_sum", "dom", "d"})};
  const auto without_sense = [](std::string_view word) { return entry_key(word.substr(0, word.find('('))); };
  words = rated_rows(table, column({"word", "words", "term", "lemma"}), columns, without_sense, notes);
  for (std::size_t at = 0; at < columns.size(); ++at) refuse_outlier(table, words, at);
}

}  // namespace connote
