#pragma once

#include <boost/unordered/unordered_flat_set.hpp>
#include <cstdint>
#include <string_view>

namespace connote {

// Rules out nearly all names that have none of some words, many times faster than their keys can be made.
class WordFilter {
 public:
  // Takes the last word of a name's institution_key.
  void add(std::string_view key);

  // True of any name whose key has one of the words, with or without its titles.
  bool may_have(std::string_view name) const;

 private:
  boost::unordered_flat_set<std::uint64_t> words_;
};

}  // namespace connote
