#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/corpus.h"

namespace connote {

// Finds entities by what a user types, whatever its letter case, accents and punctuation.
class EntitySearch {
 public:
  explicit EntitySearch(const Corpus& corpus);

  // The named entities whose name has all the words of `typed`, or that some document calls by just those
  // words.
  std::vector<IdentityId> matching(std::string_view typed) const;

  // Those of `matches` whose name is just that one.
  std::vector<IdentityId> exactly(std::string_view name, std::vector<IdentityId> matches) const;

  // For each row of people.csv, whom it is about: the one match in its scope, or else all of just that name.
  std::vector<std::vector<IdentityId>> of_people_rows() const;

 private:
  const Corpus& corpus_;
  boost::unordered_flat_map<std::string, std::vector<IdentityId>> by_word_;
  boost::unordered_flat_map<std::string, std::vector<IdentityId>> by_other_name_;
};

}  // namespace connote
