#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/corpus.h"
#include "corpus/word_filter.h"

namespace connote {

// Finds entities by what a user types, whatever its letter case, accents and punctuation.
class EntitySearch {
 public:
  explicit EntitySearch(const Corpus& corpus) : corpus_(corpus) {}

  // A search reads every name, and indexes only the few that can match. This does so for several at once.
  void prepare(const std::vector<std::string>& typed) const;

  // The named entities whose name has all the words of `typed`, or that some document calls by just those
  // words. Failing that, those whom a mention calls so, as by a nickname.
  std::vector<IdentityId> matching(std::string_view typed) const;

  // Puts the most mentioned of a name's matches first, and gives the one whom it plainly means, if any. That
  // is the one with just that name, one with many times the mentions of the next, or one whom the text nearly
  // always means by it.
  std::optional<IdentityId> meant(std::string_view name, std::vector<IdentityId>& matches,
                                  std::span<const std::size_t> mentions) const;

  // Whether that is their very name.
  bool is_name_of(std::string_view name, IdentityId id) const;

  // For each row of people.csv, whom it is about: the one whom it means in its scope, or else all of just
  // that name.
  std::vector<std::vector<IdentityId>> of_people_rows() const;

 private:
  using Uses = std::map<IdentityId, std::size_t>;
  // How often the text calls each person by just those words or, if not `whole`, by a name with that word.
  Uses uses_of(std::string_view name, bool whole) const;
  void read_uses() const;

  const Corpus& corpus_;
  mutable std::set<std::string> prepared_;  // Keys.
  mutable WordFilter filter_;
  mutable boost::unordered_flat_map<std::string, std::vector<IdentityId>> by_word_;
  mutable boost::unordered_flat_map<std::string, std::vector<IdentityId>> by_other_name_;
  // The arguments and results of uses_of, which are read when first needed.
  mutable std::optional<boost::unordered_flat_map<std::pair<std::string, bool>, Uses>> uses_;
};

}  // namespace connote
