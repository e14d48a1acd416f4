#pragma once

#include <optional>
#include <string>
#include <vector>

#include "raters/layout.h"
#include "stats/split_half.h"

namespace connote {

// What raters said of words, whatever the table's layout.
struct RatedWords {
  struct Word {
    std::string text;
    // Numbers, or positions in `labels`. In best-worst scaling 1, 0 or -1 for each time that it was shown.
    std::vector<double> values;
    std::optional<double> adjudicated;
  };

  Adjudication rule = Adjudication::majority;
  std::vector<Word> words;
  std::vector<std::string> labels;  // Empty if the values are numbers.
  // The judgements of each word or tuple, whose items are positions in `words`.
  std::vector<std::vector<Judgement>> questions;
  // What agreement is measured on: each word's values, or each tuple's choices of best, and of worst.
  std::vector<std::vector<double>> codes;
  std::vector<std::string> notes;
};

// Both throw InputError, with its row, for a cell that cannot be right.
RatedWords read_labels(const LexiconTable& table, const RaterLayout& layout,
                       std::optional<Adjudication> rule);
RatedWords read_best_worst(const LexiconTable& table, const RaterLayout& layout);

}  // namespace connote
