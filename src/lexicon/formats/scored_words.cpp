#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "lexicon/emotions.h"
#include "lexicon/formats/formats.h"
#include "lexicon/rated_rows.h"
#include "lexicon/score_columns.h"
#include "read/lines.h"
#include "text/inflection.h"

namespace connote {
namespace {

// The Glasgow norms rate "aim (objective)" and "aim (target)", which are averaged.
std::string without_sense(std::string_view word) {
  const bool has_sense = word.ends_with(')') && std::isalpha(static_cast<unsigned char>(word[0])) != 0 &&
                         word.find('(') < word.size() - 2;
  return entry_key(has_sense ? word.substr(0, word.find('(')) : word);
}

struct Range {
  double lowest = std::numeric_limits<double>::infinity();
  double highest = -lowest;
  bool is_binary = true;
};

// Published ratings of valence run from 0 to 1 or from 1 to 9. Others could be on any scale.
std::optional<double> neutral_of(const std::string& name, Range range) {
  constexpr double kTopOfSevenPoints = 7;
  if (name == "arousal" || name == "dominance") return std::nullopt;
  if (range.lowest < 0) return 0;
  if (!is_one_of(name, {"valence", "sentiment", "polarity"})) return std::nullopt;
  if (range.highest <= 1) return 0.5;
  if (range.lowest >= 1 && range.highest <= 9 && range.highest > kTopOfSevenPoints) return 5;
  return std::nullopt;
}

// A table does not say which of its columns are lists, or where their scales turn.
WordLexicon with_kinds(WordLexicon lexicon) {
  std::vector<Range> ranges(lexicon.categories.size());
  for (const WordLexicon::Entry& entry : lexicon.entries) {
    for (const auto& [category, weight] : entry.weights) {
      Range& range = ranges[category];
      range = {std::min(range.lowest, weight), std::max(range.highest, weight),
               range.is_binary && (weight == 0 || weight == 1)};
    }
  }
  for (std::size_t at = 0; at < ranges.size(); ++at) {
    Category& category = lexicon.categories[at];
    const bool weighs_words =
        is_emotion(category.name) || is_one_of(category.name, {"positive", "negative", "pos", "neg"});
    category.is_scale = is_one_of(category.name, {"valence", "arousal", "dominance"}) ||
                        !(ranges[at].is_binary || (weighs_words && ranges[at].lowest >= 0));
    if (!category.is_scale) category.heaviest = std::max(1.0, ranges[at].highest);
    category.negatable =
        category.convention != Convention::liwc &&
        !is_one_of(category.name, {"concreteness", "imageability", "familiarity", "aoa", "size", "gender"});
    if (category.is_scale && category.negatable && !category.neutral)
      category.neutral = neutral_of(category.name, ranges[at]);
  }
  for (WordLexicon::Entry& entry : lexicon.entries) {
    std::erase_if(entry.weights, [&](const CategoryWeight& one) {
      return one.weight == 0 && !lexicon.categories[one.category].is_scale;
    });
  }
  return lexicon;
}

// A column that names each row's category, by its name or as the only one beside the words.
std::optional<std::size_t> label_column(const LexiconTable& table, std::size_t entries, bool has_scores) {
  auto column = table.find_column({"category", "emotion", "affectdimension", "affect_dimension", "affect",
                                   "dimension", "sentiment", "polarity", "class", "label"});
  if (!column && !has_scores && table.header.size() == 2) column = 1 - entries;
  if (!column || column == entries) return std::nullopt;
  const auto numbers = std::ranges::count_if(
      table.rows, [&](const auto& row) { return row.cells[*column].number.has_value(); });
  const auto filled =
      std::ranges::count_if(table.rows, [&](const auto& row) { return !row.cells[*column].is_missing(); });
  return 2 * numbers < filled ? column : std::nullopt;
}

// In "bad, negative, -2" the label only repeats the sign of the score.
bool labels_repeat_scores(const LexiconTable& table, std::size_t labels, std::size_t scores) {
  const auto is_signed = [&](const auto& row) { return row.cells[scores].number.value_or(0) < 0; };
  const auto is_sign = [&](const auto& row) {
    return row.cells[labels].is_missing() || rating_in(row.cells[labels]);
  };
  return label_key(table.header[labels]) == "label" ||
         (std::ranges::all_of(table.rows, is_sign) &&
          (std::ranges::any_of(table.rows, is_signed) || category_name(table.header[scores]) == "valence"));
}

void add_labelled_rows(const LexiconTable& table, std::size_t entries, std::size_t labels,
                       std::optional<std::size_t> scores, LexiconDraft& draft) {
  for (const LexiconTable::Row& row : table.rows) {
    const std::string word = without_sense(row.cells[entries].text);
    const LexiconTable::Cell& label = row.cells[labels];
    if (!table.has_header && (label.number || label.text.empty())) {
      throw InputError(fmt::format(
          "{}: the line lacks its category. Lay it out as the others are, or remove it.", row.place));
    }
    const std::optional<double> weight = scores ? checked_rating(table, row, *scores) : 1;
    if (word.empty() || label.is_missing() || !weight) {
      draft.leave_out(row.place);
      continue;
    }
    std::string names = label.text;
    std::ranges::replace_if(names, [](char mark) { return mark == ';' || mark == '|'; }, ',');
    for (const auto part : std::views::split(names, ',')) {
      const std::string_view written(part.begin(), part.end());
      const std::string name = written == "+" ? "positive" : written == "-" ? "negative" : label_key(written);
      if (!name.empty()) draft.add(word, draft.category({name}), *weight);
    }
  }
}

void add_columns(const LexiconTable& table, std::size_t entries, std::span<const std::size_t> scores,
                 LexiconDraft& draft) {
  constexpr double kWarrinersNeutral = 5;
  const bool is_induced = table.find_column({"seed"}) && table.find_column({"confidence"});
  // VADER gives each word's mean, spread and ratings, as in [1, 2, 1].
  const bool is_vaders = table.header.size() == 4 && scores.size() == 1 && !table.rows.empty() &&
                         table.rows[0].cells[2].number && table.rows[0].cells[3].text.starts_with('[');
  std::vector<std::string> passed_over;
  for (std::size_t column = 0; column < table.header.size(); ++column) {
    const std::string& name = table.header[column];
    const auto position = std::ranges::find(scores, column);
    if (position == scores.end()) {
      if (column != entries && table.has_header && !name.starts_with("column_")) passed_over.push_back(name);
      continue;
    }
    Category category{category_name(name)};
    if (label_key(name) == "v_mean_sum") category.neutral = kWarrinersNeutral;
    if (is_induced) category.neutral = 0;
    if (label_key(table.header[entries]) == "dicterm") category.convention = Convention::liwc;
    if (is_vaders) category.convention = Convention::vader;
    if (draft.category(category) != position - scores.begin()) {
      throw InputError(fmt::format("{}: column {} rates the same as an earlier column. Rename or remove one.",
                                   table.source, name));
    }
  }
  constexpr std::size_t kMostListed = 8;
  if (!passed_over.empty()) {
    draft.note(fmt::format("these columns are not taken as scores: {}{}.",
                           fmt::join(passed_over | std::views::take(kMostListed), ", "),
                           passed_over.size() > kMostListed ? " and others" : ""));
  }
  add_rated_rows(table, entries, scores, without_sense, draft);
}

}  // namespace

WordLexicon read_scored_words(const LexiconTable& table) {
  const std::optional<std::size_t> entries = entry_column(table);
  std::vector<std::size_t> scores = entries ? score_columns(table, *entries) : std::vector<std::size_t>();
  const std::optional<std::size_t> labels =
      entries ? label_column(table, *entries, !scores.empty()) : std::nullopt;
  std::erase(scores, labels);
  // Whatever it is called, the only other column is what the words are listed for.
  if (entries && !labels && scores.empty() && table.header.size() == 2) scores = {1 - *entries};
  LexiconDraft draft(table.source);
  if (entries && !names_entries(table.header[*entries]))
    draft.note(fmt::format("its first row is taken for a header, and \"{}\" for the column of words.",
                           table.header[*entries]));
  if (labels &&
      (scores.empty() || (scores.size() == 1 && !labels_repeat_scores(table, *labels, scores[0])))) {
    add_labelled_rows(table, *entries, *labels, scores.empty() ? std::nullopt : std::optional(scores[0]),
                      draft);
  } else if (!scores.empty()) {
    add_columns(table, *entries, scores, draft);
  } else if (entries && table.header.size() == 1) {
    const std::uint32_t category = draft.category({list_name(table.source)});
    for (const LexiconTable::Row& row : table.rows) draft.add(entry_key(row.cells[0].text), category);
  } else {
    throw InputError(
        fmt::format("{}: a lexicon needs a column named word, and columns of scores or one named category. "
                    "Its columns are: {:.300}",
                    table.source, fmt::to_string(fmt::join(table.header, ", "))));
  }
  return with_kinds(draft.finish());
}

WordLexicon words_of(const VerbLexicon& verbs) {
  LexiconDraft draft(verbs.source());
  for (std::size_t at = 0; at < verbs.measures().size(); ++at) {
    const std::string& measure = verbs.measures()[at];
    // The patient's power is only the reverse of the agent's.
    const bool has_sides = measure != "power" && std::ranges::any_of(verbs.entries(), [&](const auto& entry) {
                             return entry.ratings[at].patient.has_value();
                           });
    for (const VerbLexicon::Entry& entry : verbs.entries()) {
      const std::string lemma = lemma_of_third_person(entry.verb).value_or(entry.verb);
      const auto add = [&](std::optional<float> rating, const char* side) {
        if (rating) draft.add(lemma, draft.category({.name = measure + side, .is_scale = true}), *rating);
      };
      add(entry.ratings[at].agent, has_sides ? "_agent" : "");
      if (has_sides) add(entry.ratings[at].patient, "_theme");
      draft.add(lemma).inflection = Inflection::all;
    }
  }
  WordLexicon lexicon = draft.finish();
  lexicon.notes = verbs.notes();
  return lexicon;
}

}  // namespace connote
