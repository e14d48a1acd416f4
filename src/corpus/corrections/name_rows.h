#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/corpus.h"
#include "corpus/word_filter.h"

namespace connote {

// The rows of one of the user's tables, by the name that each speaks of. Letter case, accents and punctuation
// do not count.
class NameRows {
 public:
  using ByScope = std::map<std::string, std::vector<std::size_t>, std::less<>>;

  void add(std::string_view name, std::string_view scope, std::size_t row);

  // False for most words that no row speaks of, with or without their titles.
  bool may_have(std::string_view words) const { return filter_.may_have(words); }
  // Null if no row speaks of the name.
  const ByScope* of(std::string_view name) const;
  // The same for a name from the tables, which need not have a word.
  const ByScope* named(std::string_view name) const;

  // The rows that hold in a document: its own, else its work's, else those for everywhere. In one scope, an
  // earlier name comes first.
  static std::span<const std::size_t> in(const CorpusDocument& document,
                                         std::initializer_list<const ByScope*> names);

 private:
  std::map<std::string, ByScope> rows_;
  WordFilter filter_;
};

}  // namespace connote
