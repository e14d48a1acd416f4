#include "connote/lexicon.h"

#include <fmt/format.h>

#include <cmath>

#include "analysis/wording.h"
#include "connote/error.h"
#include "lexicon/catalogue.h"
#include "words/scoring.h"

namespace connote {
namespace {

constexpr const char* kGitHubFiles = "https://raw.githubusercontent.com";

std::string_view status_of(const PublishedLexicon& lexicon) {
  if (lexicon.path.empty()) return "ask";
  std::error_code unknown;
  return exists(kept_file(lexicon), unknown) ? "fetched" : "available";
}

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

Table list_lexicons() {
  const std::span<const PublishedLexicon> all = published_lexicons();
  return TableBuilder()
      .add("name", all, &PublishedLexicon::name)
      .add("status", all, status_of)
      .add("measures", all, &PublishedLexicon::measures)
      .add("terms", all, &PublishedLexicon::terms)
      .add("source", all, &PublishedLexicon::source)
      .add("citation", all, &PublishedLexicon::citation)
      .finish(
          {"`connote lexicon get NAME` fetches one that is available. Ask for the others at their source."});
}

Table get_lexicon(const GetLexiconOptions& options) {
  const PublishedLexicon* lexicon = find_published(options.name);
  if (lexicon == nullptr) {
    const auto names = column_of(published_lexicons(), [](const auto& one) { return std::string(one.name); });
    throw InputError(fmt::format("There is no lexicon \"{}\". Choose from {}.", options.name,
                                 listed(names, names.size())));
  }
  fetch_lexicon(*lexicon, options.mirror.empty() ? kGitHubFiles : options.mirror);
  const std::span row(lexicon, 1);
  return TableBuilder()
      .add("name", row, &PublishedLexicon::name)
      .add("file", row, [](const PublishedLexicon& one) { return kept_file(one).string(); })
      .add("sha256", row, &PublishedLexicon::sha256)
      .finish({fmt::format("Terms: {}.", lexicon->terms), fmt::format("Cite: {}", lexicon->citation),
               fmt::format("Use it with --lexicon {}.", lexicon->name)});
}

Table score_lexicon(const LexiconScoreOptions& options) {
  if (!(options.threshold >= 1))
    throw InputError("--threshold is how many times the other weight one must be, so at least 1.");
  if (!std::isfinite(options.neutral.value_or(0))) throw InputError("--neutral must be a number.");
  const ScoreUnit unit = unit_of(options);
  const bool of_texts = unit == ScoreUnit::document || unit == ScoreUnit::sentence;
  if (options.show_words && !of_texts)
    throw InputError(
        "--show-words is for documents and sentences. --per word lists the words of people and groups.");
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
