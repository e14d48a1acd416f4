#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lexicon/word_lexicon.h"
#include "text/folded_words.h"

namespace connote {

// The entries of a lexicon that depend on the word before, as LIWC's "(to) like" does.
class Conditions {
 public:
  explicit Conditions(const WordLexicon& lexicon);

  bool empty() const { return all_.empty(); }
  // The position of the first entry that a word meets. `previous` holds the categories of the word before.
  std::optional<std::uint32_t> find(const FoldedWords& words, std::uint32_t at,
                                    std::span<const CategoryWeight> previous) const;

 private:
  struct Condition {
    std::uint32_t entry = 0;
    std::string word;
    bool is_stem = false;
    std::string before;  // Without spaces.
    std::optional<std::uint32_t> category;
  };

  std::vector<Condition> all_;
};

}  // namespace connote
