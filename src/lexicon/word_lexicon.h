#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "text/polarity.h"

namespace connote {

// A published program whose way of counting goes with a lexicon.
enum class Convention : std::uint8_t { none, liwc, vader };

// Something that a lexicon measures.
struct Category {
  // As label_key gives it: "positive", "care_virtue".
  std::string name;
  // A scale rates words, and zero is a rating. A list holds words, each with a weight that is most often 1.
  bool is_scale = false;
  // Set for a scale that runs from one pole to its opposite: the rating between them.
  std::optional<double> neutral;
  // Whether "not" takes back what its words say. It does for a feeling, and not for concreteness or pronouns.
  bool negatable = true;
  // Not neutral for the lists of positive and of negative words.
  Sign pole = Sign::neutral;
  // The position of the other of those two. A LexiconMatcher sets it.
  std::optional<std::uint32_t> opposite;
  Convention convention = Convention::none;
  // The largest weight in a list, or 1 if that is more.
  double heaviest = 1;
};

struct CategoryWeight {
  std::uint32_t category = 0;  // A position in a list of categories.
  double weight = 1;
};

// The forms that an entry stands for besides its own.
enum class Inflection : std::uint8_t { none, plural, all };

// Words and what they are rated or listed as, whatever the file's format.
struct WordLexicon {
  struct Entry {
    // As entry_key gives it. It may be a phrase, and a word in it that ends in * stands for all that start
    // so. "(to) like" is "like" after "to", and "(#pronoun) like" after a word of that category.
    std::string word;
    std::vector<CategoryWeight> weights;  // In the order of the categories. It may have none.
    Inflection inflection = Inflection::none;
  };

  std::string source;  // The file.
  std::vector<Category> categories;
  std::vector<Entry> entries;  // Each word once.
  // What the reader should hear of: columns and rows that were passed over, repeated words.
  std::vector<std::string> notes;
  bool has_whole_contractions = false;  // If so, "do" does not match in "don't".
};

// Reads a file in any format of docs/reference/lexicons.md, a folder that holds a published lexicon, or a
// lexicon that was fetched, by its name. Throws InputError, with its number, for a malformed line.
//
// In a table, these columns are no categories: NAME_low, NAME_high, NAME_sd, NAME_se, NAME_n and the like,
// and sd, se, confidence, agreement, count, documents, raters, votes, seed and the like (see
// score_columns.cpp). A column of text named `label` makes a list of each of its values.
WordLexicon read_word_lexicon(const std::filesystem::path& path);

}  // namespace connote
