#pragma once

#include <algorithm>
#include <string_view>
#include <unordered_set>

namespace connote {

// A fixed set of words, written as one string literal with spaces between them.
class WordSet {
 public:
  explicit WordSet(std::string_view words) {
    for (std::size_t begin = 0; begin < words.size();) {
      const std::size_t end = std::min(words.find(' ', begin), words.size());
      words_.insert(words.substr(begin, end - begin));
      begin = end + 1;
    }
  }

  bool contains(std::string_view word) const { return words_.contains(word); }

 private:
  std::unordered_set<std::string_view> words_;
};

}  // namespace connote
