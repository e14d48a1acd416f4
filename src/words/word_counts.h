#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "stats/word_rates.h"
#include "words/text_source.h"

namespace connote {

// How often each word comes in each group of texts.
struct WordCounts {
  std::vector<std::string> groups;          // Those with any word, in the order of their names.
  std::vector<GroupSize> sizes;             // One for each group.
  std::vector<std::string> words;           // Folded, in no order.
  std::vector<std::vector<WordUses>> uses;  // By group, then by word.

  WordRate rate(std::size_t word, std::size_t group) const { return {uses[group][word], sizes[group]}; }
  std::optional<std::size_t> find_group(std::string_view name) const;
};

// Counts words on all cores, with the same result at any number.
class WordCounter {
 public:
  // The name of a portion's group, or nothing to leave it out. It is called from many threads.
  using GroupOf = std::function<std::optional<std::string>(const Portion&)>;

  // With `terms`, which may be phrases and end in *, only those are counted.
  explicit WordCounter(std::span<const std::string> terms = {});
  ~WordCounter();

  // Throws InputError past 100 groups.
  void add(TextSource& source, const GroupOf& group_of);
  WordCounts finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace connote
