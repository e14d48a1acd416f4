#pragma once

#include <string>
#include <vector>

#include "corpus/corpus.h"
#include "report/answer.h"

namespace connote {

// Finds everyone who is named, from the first letters that are typed.
class PersonSearch {
 public:
  explicit PersonSearch(const Corpus& corpus);

  // The most mentioned of those whose name holds each word of the request's `text`, and their `total`. If it
  // names a `cast`, those who belong to another work are left out.
  Json find(const Json& request) const;

 private:
  struct Entry {
    IdentityId id{};
    std::size_t mentions = 0;
    std::string plain_name;
  };

  const Corpus& corpus_;
  std::vector<Entry> entries_;  // Persons first, and the most mentioned first.
};

}  // namespace connote
