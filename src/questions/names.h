#pragma once

#include <string>
#include <vector>

#include "connote/names.h"
#include "scores/roster.h"

namespace connote {

// The mentions of one person that have the same words.
struct UsedName {
  SubjectId subject{};
  std::string name;  // As it is most often spelled.
  std::size_t mentions = 0;
  std::size_t documents = 0;
};

// A row of aliases.csv that may be due. It would move mentions of `person`: to `other`, or else to someone
// new.
struct NameDoubt {
  IdentityId person{};
  std::optional<IdentityId> other;
  std::size_t mentions = 0;
  std::string reason;
  std::string alias;
  std::string entity;
  std::string_view scope;
};

// The doubts about the roster's people that no alias has settled, the weightiest first. `uses` are those
// people's, by subject and the commonest first.
std::vector<NameDoubt> find_doubts(const Corpus& corpus, const Selection& selection, const Roster& roster,
                                   std::span<const UsedName> uses);

Table names_table(const Corpus& corpus, const NamesOptions& options);

}  // namespace connote
