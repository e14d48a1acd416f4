#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "connote/error.h"
#include "connote/words.h"
#include "lexicon/lexicon_table.h"
#include "read/table.h"
#include "stats/positions.h"
#include "text/wording.h"
#include "words/scoring.h"
#include "words/word_counts.h"

namespace connote {
namespace {

struct Row {
  std::string_view word;
  std::string_view rating;
  WordRate rate;
  PottsScore score;
};

// "5" and "5.0" are one rating.
std::optional<std::string> rating_of(const Portion& portion) {
  const std::optional<double> number = parse_number(portion.value);
  return number ? fmt::to_string(*number) : portion.value;
}

std::vector<std::string> distinct_terms(std::span<const std::string> words) {
  std::vector<std::string> terms;
  for (const std::string& word : words) {
    std::string term = entry_key(word);
    if (term.empty()) throw InputError("⟨word⟩ is empty.");
    if (std::ranges::count(terms, term) == 0) terms.push_back(std::move(term));
  }
  return terms;
}

// Numbers in their order, and "negative", "neutral" and "positive" in theirs, which is the alphabet's.
std::vector<std::size_t> ordered_ratings(const WordCounts& counts) {
  std::vector<std::size_t> ratings = first_positions(counts.groups.size());
  std::ranges::sort(ratings, comes_before, [&](std::size_t at) { return RowKey{0, counts.groups[at]}; });
  return ratings;
}

Table tabulate(std::span<const Row> rows, std::vector<std::string> notes) {
  TableBuilder table;
  table.add("word", rows, &Row::word);
  const auto number = [](const Row& row) { return parse_number(row.rating); };
  const auto is_whole = [](const Row& row) {
    constexpr std::size_t kMostDigits = 9;
    return row.rating.size() <= kMostDigits &&
           row.rating.find_first_not_of("0123456789") == std::string_view::npos;
  };
  if (std::ranges::all_of(rows, is_whole)) {
    table.add("rating", rows, [&](const Row& row) { return static_cast<int>(*number(row)); });
  } else if (std::ranges::all_of(rows, [&](const Row& row) { return number(row).has_value(); })) {
    table.add("rating", rows, number);
  } else {
    table.add("rating", rows, &Row::rating);
  }
  const auto add_interval = [&](const std::string& name, std::optional<Interval> PottsScore::* interval) {
    table
        .add(name + "_low", rows,
             [&](const Row& row) { return (row.score.*interval).value_or(Interval{NAN, NAN}).low; })
        .add(name + "_high", rows,
             [&](const Row& row) { return (row.score.*interval).value_or(Interval{NAN, NAN}).high; });
  };
  table.add("potts", rows, [](const Row& row) { return row.score.share; });
  add_interval("potts", &PottsScore::share_interval);
  table.add("likelihood", rows, [](const Row& row) { return row.rate.value(); });
  add_interval("likelihood", &PottsScore::rate_interval);
  return table.add("count", rows, [](const Row& row) { return row.rate.uses.count; })
      .add("documents", rows, [](const Row& row) { return row.rate.uses.documents; })
      .add("words", rows, [](const Row& row) { return row.rate.group.words; })
      .finish(std::move(notes));
}

}  // namespace

Table potts_scores(const PottsOptions& options) {
  if (options.rating.empty()) throw InputError("Name the column of ratings with ⟨rating⟩.");
  const std::unique_ptr<TextSource> source =
      open_texts(options, {.by = options.rating, .needs_sentences = !options.words.empty()});
  WordCounter counter(distinct_terms(options.words));
  counter.add(*source, rating_of);
  const WordCounts counts = counter.finish();
  if (counts.groups.size() < 2) {
    throw InputError(fmt::format("Words are compared between ratings, and {} has {}.", options.rating,
                                 counted(counts.groups.size(), "value")));
  }
  const std::vector<std::size_t> ratings = ordered_ratings(counts);
  const auto rates_of = [&](std::size_t word) {
    return column_of(ratings, [&](std::size_t rating) { return counts.rate(word, rating); });
  };
  std::vector<std::size_t> words = first_positions(counts.words.size());
  if (options.words.empty()) {
    const std::vector<double> strengths =
        column_of(words, [&](std::size_t word) { return heterogeneity(rates_of(word)); });
    std::ranges::sort(words, {}, [&](std::size_t word) {
      return std::pair(-strengths[word], std::string_view(counts.words[word]));
    });
    if (options.top > 0) words.resize(std::min(words.size(), options.top));
  }
  std::vector<std::string> notes = source->notes();
  std::vector<Row> rows;
  for (const std::size_t word : words) {
    const std::vector<WordRate> rates = rates_of(word);
    const std::vector<PottsScore> scores = normalised_rates(rates);
    for (std::size_t at = 0; at < ratings.size(); ++at)
      rows.push_back({counts.words[word], counts.groups[ratings[at]], rates[at], scores[at]});
    if (std::isnan(scores[0].share)) notes.push_back(fmt::format("No text has \"{}\".", counts.words[word]));
  }
  if (std::ranges::any_of(rows, [](const Row& row) { return !row.score.rate_interval; }))
    notes.push_back(fmt::format("A rating with fewer than {} documents has no interval.", kMinClusters));
  return answering("words potts", tabulate(rows, std::move(notes)));
}

}  // namespace connote
