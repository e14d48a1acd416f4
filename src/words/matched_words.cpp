#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "text/unicode.h"
#include "words/scoring.h"

namespace connote {
namespace {

// Calls take(text, portion, stretch, match) for each match, one at a time and in order. Returns the notes.
template <typename Take>
std::vector<std::string> for_each_match(const LexiconScoring& scoring, Take take) {
  Counts all = scoring.scorer.no_counts();
  scoring.source.read([&](const SourceText& text) -> std::function<void()> {
    return [&, matches = scoring.scorer.matches(text)] {
      for (const Portion& portion : text.portions) {
        for (const Stretch& stretch : portion.stretches) {
          scoring.scorer.count(text, matches, stretch, all);
          for (const Match& match : matches_in(matches, stretch)) take(text, portion, stretch, match);
        }
      }
    };
  });
  return scoring.notes(all.words, all.matched);
}

struct WordTotal {
  std::string word;
  std::uint32_t category = 0;
  Feature feature;
  std::size_t negated = 0;
  std::size_t documents = 0;
  std::optional<std::size_t> last_document;
};

// What the matches of one sentence share.
struct Setting {
  std::size_t document = 0;
  std::uint32_t sentence = 0;
  std::string doc_id;
  std::string text;
};

struct MatchRow {
  const Setting* setting = nullptr;
  CodePointSpan span;
  std::string word;
  std::string entry;
  Match match;
};

}  // namespace

Table word_totals(const LexiconScoring& scoring) {
  std::map<RowKey, std::map<std::pair<std::string, std::uint32_t>, WordTotal>> totals;
  std::vector<std::string> notes = for_each_match(
      scoring, [&](const SourceText& text, const Portion& portion, const Stretch&, const Match& match) {
        WordTotal& total = totals[{portion.subject, portion.value}][{fold(match.entry), match.category}];
        if (match.counts) total.feature.add(match.weight);
        total.negated += match.negated;
        total.documents += std::exchange(total.last_document, text.number) != text.number;
      });
  std::vector<RowKey> groups = column_of(totals, [](const auto& group) { return group.first; });
  std::ranges::sort(groups, comes_before);
  std::vector<RowKey> keys;
  std::vector<WordTotal> rows;
  for (const RowKey& key : groups) {
    for (auto& [word, total] : totals[key]) {
      std::tie(total.word, total.category) = word;
      rows.push_back(std::move(total));
    }
    std::ranges::stable_sort(std::span(rows).subspan(keys.size()), std::greater(),
                             [](const WordTotal& row) { return row.feature.count; });
    keys.resize(rows.size(), key);
  }
  TableBuilder table;
  add_key_columns(table, scoring.source, keys);
  return table.add("word", rows, &WordTotal::word)
      .add("category", rows,
           [&](const WordTotal& row) { return scoring.scorer.categories()[row.category].name; })
      .add("count", rows, [](const WordTotal& row) { return row.feature.count; })
      .add("negated", rows, &WordTotal::negated)
      .add("weighted", rows, [](const WordTotal& row) { return row.feature.weighted; })
      .add("documents", rows, &WordTotal::documents)
      .finish(std::move(notes));
}

Table match_table(const LexiconScoring& scoring) {
  std::deque<Setting> settings;
  std::vector<RowKey> keys;
  std::vector<MatchRow> rows;
  std::optional<OffsetIndex> offsets;
  std::vector<std::string> notes = for_each_match(scoring, [&](const SourceText& text, const Portion& portion,
                                                               const Stretch& stretch, const Match& match) {
    const std::string_view whole = text.document.text;
    const bool new_document = settings.empty() || settings.back().document != text.number;
    if (new_document) offsets.emplace(whole);
    if (new_document || settings.back().sentence != stretch.sentence) {
      const ByteSpan sentence = span_of(text, text.segmentation.sentences[stretch.sentence].words);
      settings.push_back({text.number, stretch.sentence, text.document.id, std::string(sentence.in(whole))});
    }
    const ByteSpan span = span_of(text, match.words);
    keys.push_back({portion.subject, portion.value});
    rows.push_back({&settings.back(), offsets->code_points(span), std::string(span.in(whole)),
                    fold(match.entry), match});
  });
  TableBuilder table;
  table.add("doc_id", rows, [](const MatchRow& row) -> std::string_view { return row.setting->doc_id; })
      .add("start", rows, [](const MatchRow& row) { return row.span.begin; })
      .add("end", rows, [](const MatchRow& row) { return row.span.end; });
  add_key_columns(table, scoring.source, keys);
  return table.add("word", rows, &MatchRow::word)
      .add("entry", rows, &MatchRow::entry)
      .add("category", rows,
           [&](const MatchRow& row) { return scoring.scorer.categories()[row.match.category].name; })
      .add("weight", rows,
           [](const MatchRow& row) {
             return row.match.counts ? std::optional(row.match.weight) : std::nullopt;
           })
      .add("negated", rows, [](const MatchRow& row) { return row.match.negated; })
      .add("sentence", rows, [](const MatchRow& row) -> std::string_view { return row.setting->text; })
      .finish(std::move(notes));
}

}  // namespace connote
