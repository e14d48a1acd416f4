#pragma once

#include "connote/actions.h"
#include "corpus/filters/columns.h"

namespace connote {

// The groups that a question about actions sorts people into.
struct ActionGroups {
  static constexpr std::uint32_t kLeftOut = -1;

  std::string attribute;
  // Those compared come first, and the very first is the reference. The rest count only in shares.
  std::vector<std::string> names;
  std::size_t compared = 0;
  // How many of the compared form pairs: the paper's neutral gender forms none.
  std::size_t paired = 0;
  std::vector<std::uint32_t> of_person;  // By identity.
};

// `people` says who passes the filters. Throws InputError for a group that nobody is in, or for too many.
ActionGroups group_people(const Corpus& corpus, const StudyColumn& column, const std::vector<bool>& people,
                          const ActionsOptions& options);

// Deals the compared groups out again among those of `people` who are in one, within each work's cast.
void shuffle_groups(ActionGroups& groups, const Corpus& corpus, const std::vector<bool>& people,
                    std::uint64_t seed);

}  // namespace connote
