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
  // The same with people in the place of documents. A group that does not pool people has none.
  std::vector<GroupSize> people_sizes;
  std::vector<std::vector<WordUses>> people_uses;

  WordRate rate(std::size_t word, std::size_t group) const { return {uses[group][word], sizes[group]}; }
  bool pools_people(std::size_t group) const { return people_sizes[group].documents > 0; }
  WordRate rate_by_people(std::size_t word, std::size_t group) const {
    return pools_people(group) ? WordRate{people_uses[group][word], people_sizes[group]} : rate(word, group);
  }
  std::optional<std::size_t> find_group(std::string_view name) const;
};

// Counts words on all cores, with the same result at any number. The documents of one work count as one.
class WordCounter {
 public:
  // The name of a portion's group, or nothing to leave it out. It is called from many threads.
  using GroupOf = std::function<std::optional<std::string>(const Portion&)>;

  // With `terms`, which may be phrases and end in *, only those are counted. Without, each run of up to
  // `longest` words is.
  explicit WordCounter(std::span<const std::string> terms = {}, std::size_t longest = 1);
  ~WordCounter();

  // Throws InputError past 100 groups.
  void add(TextSource& source, const GroupOf& group_of);
  WordCounts finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace connote
