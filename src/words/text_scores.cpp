#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "connote/error.h"
#include "lexicon/vader.h"
#include "words/scoring.h"

namespace connote {
namespace {

// A row's categories take about 50 bytes each while the table is made.
constexpr std::size_t kMostFeatures = 100'000'000;

struct Row {
  std::string doc_id;
  RowKey key;
  CodePointSpan span;
  std::string sentence;
  std::string matched_words;
};

struct Scores {
  std::vector<Row> rows;
  std::vector<Counts> counts;
};

void list_words(const SourceText& text, std::span<const Match> matches, std::string& list) {
  for (std::size_t at = 0; at < matches.size(); ++at) {
    const WordRange words = matches[at].words;
    if (at > 0 && matches[at - 1].words == words) continue;
    const auto same_words =
        std::ranges::equal_range(matches, words.begin, {}, [](const Match& one) { return one.words.begin; });
    fmt::format_to(std::back_inserter(list), "{}{}{}", list.empty() ? "" : "; ",
                   span_of(text, words).in(text.document.text),
                   std::ranges::any_of(same_words, &Match::negated) ? " (negated)" : "");
  }
}

Scores scores_of(const LexiconScoring& scoring, const SourceText& text, bool by_sentence) {
  const std::vector<Match> matches = scoring.scorer.matches(text);
  const OffsetIndex offsets(by_sentence ? std::string_view(text.document.text) : "");
  Scores scores;
  for (const Portion& portion : text.portions) {
    const RowKey key{portion.subject, portion.value};
    for (const Stretch& stretch : portion.stretches) {
      const ByteSpan sentence =
          by_sentence ? span_of(text, text.segmentation.sentences[stretch.sentence].words) : ByteSpan();
      const CodePointSpan span = by_sentence ? offsets.code_points(sentence) : CodePointSpan();
      if (scores.rows.empty() || scores.rows.back().span != span || scores.rows.back().key != key) {
        scores.rows.push_back({text.document.id, key, span, std::string(sentence.in(text.document.text))});
        scores.counts.push_back(scoring.scorer.no_counts());
      }
      scoring.scorer.count(text, matches, stretch, scores.counts.back());
      if (scoring.options.show_words)
        list_words(text, matches_in(matches, stretch), scores.rows.back().matched_words);
    }
  }
  return scores;
}

void add_features(TableBuilder& table, const LexiconScoring& scoring, std::span<const Counts> rows) {
  const auto add_measure = [&](const Measure& measure) {
    table.add(measure.name, rows, [&](const Counts& row) {
      return measure.base(row) > 0 ? measure.sum(row) / measure.base(row) : NAN;
    });
  };
  for (const Measure& measure : opposites(scoring)) add_measure(measure);
  for (std::size_t at = 0; at < scoring.scorer.categories().size(); ++at) {
    const std::string& name = scoring.scorer.categories()[at].name;
    add_measure(measure_of(scoring.scorer, at));
    table
        .add(name + "_indicator", rows, [&](const Counts& row) { return row.features[at].count > 0 ? 1 : 0; })
        .add(name + "_count", rows, [&](const Counts& row) { return row.features[at].count; })
        .add(name + "_weighted", rows, [&](const Counts& row) { return row.features[at].weighted; });
    if (scoring.scorer.categories()[at].convention == Convention::vader)
      table.add("compound", rows,
                [&](const Counts& row) { return vader_compound(row.features[at].weighted); });
  }
}

}  // namespace

Table text_scores(const LexiconScoring& scoring, bool by_sentence) {
  Scores all;
  Counts total = scoring.scorer.no_counts();
  scoring.source.read([&](const SourceText& text) -> std::function<void()> {
    return [&, scores = scores_of(scoring, text, by_sentence)]() mutable {
      for (const Counts& counts : scores.counts) total.add(counts);
      std::ranges::move(scores.rows, std::back_inserter(all.rows));
      std::ranges::move(scores.counts, std::back_inserter(all.counts));
      if (all.rows.size() * total.features.size() > kMostFeatures)
        throw InputError(
            "The table would have over 100 million rows times categories. Choose some with ⟨category⟩, or "
            "filter the documents.");
    };
  });
  TableBuilder table;
  table.add("doc_id", all.rows, &Row::doc_id);
  if (by_sentence) {
    table.add("start", all.rows, [](const Row& row) { return row.span.begin; })
        .add("end", all.rows, [](const Row& row) { return row.span.end; });
  }
  add_key_columns(table, scoring.source, column_of(all.rows, &Row::key));
  add_coverage(table, all.counts);
  add_ratio_rule(table, scoring, all.counts);
  add_strongest_emotion(table, scoring, all.counts);
  add_features(table, scoring, all.counts);
  if (scoring.options.show_words) table.add("matched_words", all.rows, &Row::matched_words);
  if (by_sentence) table.add("sentence", all.rows, &Row::sentence);
  return table.finish(scoring.notes(total.words, total.matched));
}

}  // namespace connote
