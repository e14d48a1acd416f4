#pragma once

#include <optional>
#include <string>
#include <vector>

#include "connote/table.h"
#include "connote/texts.h"

namespace connote {

enum class ContrastRank { z_documents, z };

// The two groups are values of `by`, the sides of `split`, the inputs and `against`, the people or groups of
// `about`, or else the two inputs.
struct ContrastOptions : Texts {
  // A column, such as outlet, year or gender.
  std::string by;
  // The values of `by` in each group. An empty `second` is all the others. Both may be empty if there are
  // just two values.
  std::vector<std::string> first;
  std::vector<std::string> second;
  // A date: the documents from that day on, and those before.
  std::string split;
  // Files or a study to set the inputs against.
  std::vector<std::string> against;
  // Files or a study whose counts are the prior. Empty means both groups pooled.
  std::vector<std::string> background;
  // How many words the prior is worth. Unset means as many as it has.
  std::optional<double> prior_size;
  // How many words for each group. 0 gives all.
  std::size_t top = 25;
  // Leaves out of the table the words that fewer documents use.
  std::size_t min_documents = 1;
  // With too few documents for z_documents, it is z.
  ContrastRank rank = ContrastRank::z_documents;
  // Counts each run of up to this many words.
  std::size_t phrases = 1;
};

// Monroe et al.'s log-odds with an informative Dirichlet prior. A row for each word, from the highest rank
// (most of the first group) to the lowest: `word`, `group` (the name of the one that uses it more), `z`,
// `log_odds`, `log_odds_low`, `log_odds_high`, `count_first`, `count_second`, `documents_first`,
// `documents_second`, `prior`, and `z_documents` and `q_value`, which take documents, and any people, as the
// unit.
Table contrast_words(const ContrastOptions& options);

struct PottsOptions : Texts {
  // The column with each document's rating or class.
  std::string rating;
  // Words or phrases, which may end in *. Empty means the `top` words that depend most on the rating.
  std::vector<std::string> words;
  std::size_t top = 12;
};

// Potts's normalised likelihood. A row for each word and rating, with ratings in order: `word`, `rating` (a
// number if all are), `potts`, `potts_low`, `potts_high`, `likelihood`, `likelihood_low`, `likelihood_high`,
// `count`, `documents` (those that use it) and `words` (all of that rating). A word's `potts` sum to 1.
Table potts_scores(const PottsOptions& options);

}  // namespace connote
