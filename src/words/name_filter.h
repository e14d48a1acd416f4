#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lexicon/matcher.h"
#include "words/text_source.h"

namespace connote {

// Keeps "Trump" and the "Supreme" Court from counting as praise. Safe to call from many threads.
class NameFilter {
 public:
  // An entry is a name in a text that has it capitalised at least twice within sentences, and more often than
  // in lower case. Its capitalised uses are removed, but from categories such as LIWC's religion, which are
  // not about feeling.
  void remove_names(const SourceText& text, std::span<const Category> categories,
                    std::vector<Match>& matches);

  // On what was removed, if anything was.
  std::optional<std::string> note() const;

 private:
  std::mutex mutex_;
  std::map<std::string, std::size_t> removed_;
};

}  // namespace connote
