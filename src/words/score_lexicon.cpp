#include "connote/lexicon.h"

#include <cmath>

#include "connote/error.h"
#include "words/scoring.h"

namespace connote {
namespace {

ScoreUnit unit_of(const LexiconScoreOptions& options) {
  if (options.per) return *options.per;
  if (asks_about_people(options)) return ScoreUnit::person;
  return options.by.empty() ? ScoreUnit::document : ScoreUnit::group;
}

TextQuery query_of(const LexiconScoreOptions& options, ScoreUnit unit) {
  if (unit == ScoreUnit::person) return {options.by, true, options.top, false};
  const bool apart = !options.about.group.empty() || (unit != ScoreUnit::group && asks_about_people(options));
  return {.by = options.by, .pooled = !apart};
}

}  // namespace

Table score_lexicon(const LexiconScoreOptions& options) {
  if (!(options.threshold >= 1))
    throw InputError("⟨threshold⟩ is how many times the other weight one must be, so at least 1.");
  if (!std::isfinite(options.neutral.value_or(0))) throw InputError("⟨neutral⟩ must be a number.");
  const ScoreUnit unit = unit_of(options);
  const bool of_texts = unit == ScoreUnit::document || unit == ScoreUnit::sentence;
  if (options.show_words && !of_texts)
    throw InputError(
        "⟨show-words⟩ is for documents and sentences. ⟨per word⟩ lists the words of people and groups.");
  const WordScorer scorer(options);
  const std::unique_ptr<TextSource> source = open_texts(options, query_of(options, unit));
  const LexiconScoring scoring{options, scorer, *source};
  const auto scores = [&] {
    if (of_texts) return text_scores(scoring, unit == ScoreUnit::sentence);
    if (unit == ScoreUnit::word) return word_totals(scoring);
    return unit == ScoreUnit::match ? match_table(scoring) : pooled_scores(scoring);
  };
  return answering("lexicon score", scores());
}

}  // namespace connote
