#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connote/table.h"
#include "connote/texts.h"

namespace connote {

// The published lexicons that connote knows: `name`, `status` (fetched, available or ask), `measures`,
// `terms`, `source` and `citation`.
Table list_lexicons();

struct GetLexiconOptions {
  // One that list_lexicons() shows.
  std::string name;
  // An address that serves the same paths as raw.githubusercontent.com. Empty means that host.
  std::string mirror;
};

// Fetches a lexicon from its authors' repository, after which its name stands for its file. Returns `name`,
// `file` and `sha256`, with the terms and citation as notes. Throws InputError, which says where to ask, for
// one that cannot be fetched.
Table get_lexicon(const GetLexiconOptions& options);

// What a row of scores is about. A `group` is a value of `by`, or all of the text.
enum class ScoreUnit { document, sentence, person, group, word, match };
inline constexpr std::array<std::string_view, 6> kScoreUnitNames = {"document", "sentence", "person",
                                                                    "group",    "word",     "match"};

// What becomes of "good" in "not good". With `reverse`, sentiment turns round and other feelings are left
// out. With `drop`, both are left out.
enum class Negation { reverse, drop, ignore };
inline constexpr std::array<std::string_view, 3> kNegationNames = {"reverse", "drop", "ignore"};

enum class Emotions { ekman, plutchik };
inline constexpr std::array<std::string_view, 2> kEmotionsNames = {"ekman", "plutchik"};

struct LexiconScoreOptions : Texts {
  // Files, or names that get_lexicon() has fetched. Empty means the model's valence, arousal and dominance.
  std::vector<std::filesystem::path> lexicons;
  // Unset means `person` if people are asked about, else `group` if `by` is given, else `document`.
  std::optional<ScoreUnit> per;
  // A column, such as outlet or year, that splits the rows.
  std::string by;
  // Only these categories. Empty means all.
  std::vector<std::string> categories;
  // Gathers the categories into Ekman's six emotions or Plutchik's eight.
  std::optional<Emotions> emotions;
  // Unset means `reverse`, but `ignore` for a LIWC dictionary.
  std::optional<Negation> negation;
  // A text is positive if its positive weight is over this many times its negative weight, and the reverse.
  double threshold = 1;
  // The rating that is neither positive nor negative. Unset means that of the lexicon's scale.
  std::optional<double> neutral;
  // Lets every entry match its plural and verb forms, and not only those that the lexicon marks as stems.
  bool inflect = false;
  // Counts "Trump" as a positive word, though the text writes it as a name.
  bool keep_names = false;
  // Entries to leave out.
  std::vector<std::string> except;
  // Adds `matched_words` to the rows of documents and sentences.
  bool show_words = false;
  // How many of the most mentioned people to take, unless they are named. 0 takes all.
  std::size_t top = 100;
  // The model folder whose heads score words where no lexicon is named. Empty means connote's own.
  std::filesystem::path model;
  // For rows that pool people. Unset means `people`.
  std::optional<Weight> weight;
};

// Scores text by lexicons. A row starts with what it is about: `doc_id`; `start`, `end` and `sentence`; the
// columns of people() that say who; and `by`. Then:
//
// - document, sentence: `words`, `matched`, `coverage`, `negated`; for each category NAME (the mean rating of
//   a scale, or a list's weight per word), NAME_indicator, NAME_count and NAME_weighted.
// - person, group: `documents` and the same, with NAME_low, NAME_high and NAME_documents, and no indicator.
// - Both, where there is sentiment: `positive_weight`, `negative_weight`, `ratio` and `label`. With
//   `emotions`: `emotion`, the strongest, and for Plutchik's `joy_minus_sadness` and the other opposites.
// - word: `word`, `category`, `count`, `negated`, `weighted` and `documents`.
// - match: `start`, `end`, `word`, `entry`, `category`, `weight`, `negated` and `sentence`.
Table score_lexicon(const LexiconScoreOptions& options);

}  // namespace connote
