#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "connote/error.h"
#include "connote/words.h"
#include "stats/distributions.h"
#include "stats/multiple_testing.h"
#include "text/wording.h"
#include "words/contrast_groups.h"

namespace connote {
namespace {

// Without some prior, a word that one group lacks has infinite odds.
constexpr double kPriorOfUnseenWord = 0.5;
constexpr std::size_t kLongestPhrase = 5;

struct Row {
  std::string_view word;
  WordRate first;
  WordRate second;
  double prior = 0;
  LogOdds odds;
  double z = 0;
  double z_documents = NAN;
  double p_value = NAN;
  double q_value = NAN;
};

// Where a group pools people, a word must pass with them as the unit too.
std::optional<TestOfRates> test_of(const WordCounts& counts, std::size_t word, std::size_t first,
                                   std::size_t second) {
  const std::optional<TestOfRates> by_documents =
      rate_difference(counts.rate(word, first), counts.rate(word, second));
  if (!by_documents || (!counts.pools_people(first) && !counts.pools_people(second))) return by_documents;
  const std::optional<TestOfRates> by_people =
      rate_difference(counts.rate_by_people(word, first), counts.rate_by_people(word, second));
  return by_people && by_people->p_value < by_documents->p_value ? by_documents : by_people;
}

std::vector<Row> score_words(const ContrastGroups& groups, const ContrastOptions& options) {
  const WordCounts& counts = groups.counts;
  const auto [first, second] = groups.sides;
  const double whole = groups.background ? counts.sizes[*groups.background].words
                                         : counts.sizes[first].words + counts.sizes[second].words;
  const double prior_size = options.prior_size.value_or(whole);
  std::vector<Row> rows;
  for (std::size_t word = 0; word < counts.words.size(); ++word) {
    Row row{counts.words[word], counts.rate(word, first), counts.rate(word, second)};
    if (row.first.uses.documents + row.second.uses.documents <
        std::max<std::size_t>(options.min_documents, 1))
      continue;
    const double uses = groups.background ? counts.uses[*groups.background][word].count
                                          : row.first.uses.count + row.second.uses.count;
    row.prior = std::max(uses, kPriorOfUnseenWord) * (prior_size / whole);
    row.odds = log_odds(row.first, row.second, row.prior, prior_size);
    row.z = row.odds.value / row.odds.std_error;
    if (!std::isfinite(row.z))
      throw InputError(fmt::format(
          "There is nothing to contrast: a group and the prior have only the word \"{}\".", row.word));
    if (const std::optional<TestOfRates> test = test_of(counts, word, first, second)) {
      row.z_documents = test->statistic;
      row.p_value = test->p_value;
    }
    rows.push_back(row);
  }
  const std::vector<double> q_values = benjamini_hochberg(column_of(rows, &Row::p_value));
  for (std::size_t at = 0; at < rows.size(); ++at) rows[at].q_value = q_values[at];
  return rows;
}

// The words that lean most each way, with ties in the order of the alphabet from the ends inward.
std::vector<Row> extremes(std::vector<Row> rows, std::size_t top, ContrastRank rank) {
  const auto lean = [&](const Row& row) {
    return std::abs(rank == ContrastRank::z || std::isnan(row.z_documents) ? row.z : row.z_documents);
  };
  const auto leans_more = [&](const Row& a, const Row& b) {
    return std::pair(-lean(a), a.word) < std::pair(-lean(b), b.word);
  };
  const auto second = std::ranges::partition(rows, [](const Row& row) { return row.z >= 0; });
  std::vector<Row> kept;
  for (const std::span<Row> side :
       {std::span(rows.begin(), second.begin()), std::span(second.begin(), rows.end())}) {
    const std::span<Row> shown = side.first(top > 0 ? std::min(top, side.size()) : side.size());
    std::ranges::nth_element(side, shown.end(), leans_more);
    std::ranges::sort(shown, leans_more);
    if (!shown.empty() && shown[0].z < 0) std::ranges::reverse(shown);
    kept.insert(kept.end(), shown.begin(), shown.end());
  }
  return kept;
}

std::string describe(const ContrastGroups& groups, std::size_t side) {
  const GroupSize& size = groups.counts.sizes[groups.sides[side]];
  return fmt::format("{} ({} in {})", groups.names[side], counted(size.words, "word"),
                     counted(size.documents, "document"));
}

}  // namespace

Table contrast_words(const ContrastOptions& options) {
  if (options.prior_size && !(*options.prior_size > 0 && std::isfinite(*options.prior_size)))
    throw InputError("⟨prior-size⟩ must be above 0.");
  if (options.phrases < 1 || options.phrases > kLongestPhrase)
    throw InputError(fmt::format("⟨phrases⟩ takes a number of words from 1 to {}.", kLongestPhrase));
  const ContrastGroups groups(options);
  const std::vector<Row> rows = extremes(score_words(groups, options), options.top, options.rank);
  std::vector<std::string> notes = groups.notes;
  notes.push_back(
      fmt::format("The first group is {}, and the second is {}.", describe(groups, 0), describe(groups, 1)));
  if (!rows.empty() && std::isnan(rows[0].z_documents))
    notes.push_back(
        fmt::format("z_documents needs {} documents or works in each group, and as many people in one that "
                    "pools them. So the words are ranked by z, which one text can decide.",
                    kMinClusters));
  const auto bound = [](double side) {
    return [side](const Row& row) { return row.odds.value + side * kNormalCritical95 * row.odds.std_error; };
  };
  TableBuilder table;
  table.add("word", rows, &Row::word)
      .add("group", rows,
           [&](const Row& row) {
             return unless_empty(row.z == 0 ? std::string_view() : groups.names[row.z < 0]);
           })
      .add("z", rows, &Row::z)
      .add("log_odds", rows, [](const Row& row) { return row.odds.value; })
      .add("log_odds_low", rows, bound(-1))
      .add("log_odds_high", rows, bound(1))
      .add("count_first", rows, [](const Row& row) { return row.first.uses.count; })
      .add("count_second", rows, [](const Row& row) { return row.second.uses.count; })
      .add("documents_first", rows, [](const Row& row) { return row.first.uses.documents; })
      .add("documents_second", rows, [](const Row& row) { return row.second.uses.documents; })
      .add("prior", rows, &Row::prior)
      .add("z_documents", rows, &Row::z_documents)
      .add("q_value", rows, &Row::q_value);
  return answering("words contrast", table.finish(std::move(notes)));
}

}  // namespace connote
