#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "people/name_likeness.h"

namespace connote {

struct Candidate {
  std::uint32_t person = 0;
  Likeness likeness = Likeness::none;
};

// People, numbered from 0, and the names that they go by. The names belong to the caller.
class NameIndex {
 public:
  // A person's first name must be their usual one. Only the first few to enter under a word are found by it,
  // so that a crowd who share a surname cost no more than others: enter the best known first.
  void add(std::uint32_t person, const PersonName& name);

  // Those whose names this one is like, and whom it may stand for.
  std::vector<Candidate> candidates(const PersonName& name) const;
  Likeness likeness(const PersonName& name, std::uint32_t person) const;
  bool rules_out(const PersonName& name, std::uint32_t person) const;
  std::span<const PersonName* const> names_of(std::uint32_t person) const {
    return {names_[person].data(), names_[person].size()};
  }

 private:
  std::vector<boost::container::small_vector<const PersonName*, 2>> names_;
  // By the hash of a part of a name. A collision only adds someone whose likeness is none.
  boost::unordered_flat_map<std::size_t, boost::container::small_vector<std::uint32_t, 2>> bearers_;
};

}  // namespace connote
