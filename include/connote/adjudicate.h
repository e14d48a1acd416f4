#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connote/table.h"

namespace connote {

// With `adjudicator`, that person's label stands, and the majority's where they gave none.
enum class Adjudication { majority, mean, adjudicator, best_worst };
inline constexpr std::array<std::string_view, 4> kAdjudicationNames = {"majority", "mean", "adjudicator",
                                                                       "best-worst"};

struct AdjudicateOptions {
  // A row for each label (long), for each word (wide), or for each choice of a best and a worst word.
  std::filesystem::path table;
  // Unset follows the table: its best and worst columns, its adjudicator, its numbers, or else the majority.
  std::optional<Adjudication> rule;
  // A column left empty is found by its name.
  std::string word_column;
  std::string rater_column;
  std::string label_column;
  // The raters' columns of a wide table, or the columns of the words shown in a best-worst table.
  std::vector<std::string> columns;
  // A column, or one of the raters of a long table.
  std::string adjudicator;
  // What the score's column is called.
  std::string name = "score";
  // Leaves out the words with fewer labels.
  std::size_t min_raters = 1;
  // Starts the draws that split the raters in halves.
  std::uint64_t seed = 0;
};

// A lexicon, in the table's order, with the agreement in its notes. After `word`:
//
// - mean: the score under `name`, NAME_low, NAME_high, NAME_sd and `raters`.
// - best-worst: the same, from -1 to 1, and how often it was `best` and `worst`.
// - majority, adjudicator: `label` (or the score, if the labels are numbers), which is null for a tie;
//   `agreement`, the share of raters who gave it; `votes`; `raters`; and `decided_by`.
Table adjudicate_lexicon(const AdjudicateOptions& options);

// Agreement and split-half reliability, a row for each: `measure`, `value`, `low`, `high` and `n`, the number
// of words or tuples behind it.
Table rater_agreement(const AdjudicateOptions& options);

}  // namespace connote
