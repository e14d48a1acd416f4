#pragma once

#include <optional>
#include <string>
#include <vector>

#include "connote/adjudicate.h"
#include "lexicon/lexicon_table.h"

namespace connote {

// What the columns of a table of raters' labels are for.
struct RaterLayout {
  // Throws InputError if a named column is missing or the table could be read in several ways.
  RaterLayout(const LexiconTable& table, const AdjudicateOptions& options);

  bool is_best_worst() const { return best.has_value(); }

  std::size_t word = 0;
  std::optional<std::size_t> rater;
  // One in a long table, and one for each rater in a wide one. In a best-worst table, the words shown.
  std::vector<std::size_t> labels;
  std::optional<std::size_t> adjudicator;
  std::string adjudicating_rater;  // As entry_key gives it. Set if the adjudicator has rows and no column.
  std::optional<std::size_t> best;
  std::optional<std::size_t> worst;
  // How the table was read.
  std::string note;
};

}  // namespace connote
