#include "words/scoring.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "lexicon/emotions.h"
#include "read/table.h"
#include "text/wording.h"

namespace connote {
namespace {

// Sums of decimal weights are not exact, and 0.1 + 0.2 must tie with 0.3.
bool exceeds(double first, double second) { return first > second * (1 + 1e-9); }

double words_of(const Counts& counts) { return counts.words; }

}  // namespace

std::vector<std::string> LexiconScoring::notes(std::size_t words, std::size_t matched) const {
  std::vector<std::string> all = scorer.notes();
  std::ranges::move(source.notes(), std::back_inserter(all));
  if (words == 0) {
    all.emplace_back("There are no words to score.");
  } else if (!options.lexicons.empty()) {
    all.push_back(
        fmt::format("The lexicon covers {:.1f}% of {}.", 100.0 * matched / words, counted(words, "word")));
  }
  return all;
}

bool comes_before(const RowKey& first, const RowKey& second) {
  const auto rank = [](const RowKey& key) {
    return std::tuple(key.subject, parse_number(key.value).value_or(INFINITY), std::string_view(key.value));
  };
  return rank(first) < rank(second);
}

void add_key_columns(TableBuilder& table, const TextSource& source, std::span<const RowKey> keys) {
  source.add_subject_columns(table, column_of(keys, &RowKey::subject));
  if (!source.by().empty()) table.add(source.by(), keys, &RowKey::value);
}

Measure measure_of(const WordScorer& scorer, std::size_t category) {
  const double heaviest = scorer.categories()[category].heaviest;
  Measure measure = {scorer.categories()[category].name,
                     [=](const Counts& counts) { return counts.features[category].weighted / heaviest; },
                     words_of};
  if (scorer.categories()[category].is_scale)
    measure.base = [=](const Counts& counts) -> double { return counts.features[category].count; };
  return measure;
}

std::vector<Measure> opposites(const LexiconScoring& scoring) {
  std::vector<Measure> measures;
  const std::span<const Category> categories = scoring.scorer.categories();
  const auto position = [&](std::size_t emotion) -> std::size_t {
    return std::ranges::find(categories, kPlutchiksEmotions[emotion], &Category::name) - categories.begin();
  };
  for (std::size_t at = 0; scoring.options.emotions == Emotions::plutchik && at < kPlutchiksEmotions.size();
       at += 2) {
    const std::size_t one = position(at);
    const std::size_t other = position(at + 1);
    if (std::max(one, other) == categories.size()) continue;
    measures.push_back({fmt::format("{}_minus_{}", categories[one].name, categories[other].name),
                        [=](const Counts& counts) {
                          return counts.features[one].weighted - counts.features[other].weighted;
                        },
                        words_of});
  }
  return measures;
}

void add_coverage(TableBuilder& table, std::span<const Counts> rows) {
  table.add("words", rows, &Counts::words)
      .add("matched", rows, &Counts::matched)
      .add("coverage", rows, [](const Counts& row) { return row.matched / words_of(row); })
      .add("negated", rows, &Counts::negated);
}

void add_ratio_rule(TableBuilder& table, const LexiconScoring& scoring, std::span<const Counts> rows) {
  if (!scoring.scorer.has_sentiment()) return;
  const auto label_of = [threshold = scoring.options.threshold](const Counts& row) -> std::string_view {
    if (exceeds(row.positive, threshold * row.negative)) return "positive";
    return exceeds(row.negative, threshold * row.positive) ? "negative" : "neutral";
  };
  table.add("label", rows, label_of)
      .add("positive_weight", rows, &Counts::positive)
      .add("negative_weight", rows, &Counts::negative)
      .add("ratio", rows,
           [](const Counts& row) { return row.negative > 0 ? row.positive / row.negative : NAN; });
}

void add_strongest_emotion(TableBuilder& table, const LexiconScoring& scoring, std::span<const Counts> rows) {
  if (!scoring.options.emotions) return;
  table.add("emotion", rows, [&](const Counts& row) -> std::optional<std::string_view> {
    const auto strongest = std::ranges::max_element(row.features, {}, &Feature::weighted);
    const auto ties = [&](const Feature& one) { return !exceeds(strongest->weighted, one.weighted); };
    if (strongest->count == 0 || std::ranges::count_if(row.features, ties) > 1) return std::nullopt;
    return scoring.scorer.categories()[strongest - row.features.begin()].name;
  });
}

}  // namespace connote
