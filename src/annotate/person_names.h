#pragma once

#include <cstdint>
#include <vector>

#include "annotate/chains.h"
#include "annotate/turns.h"
#include "people/name_uses.h"

namespace connote {

// The names of people in one document, as the resolver reads them.
struct PersonNames {
  NameUses all;
  std::vector<std::uint32_t> nodes;  // Of each use: a mention or a member of the cast.
};

PersonNames gather_person_names(const Discourse& discourse, const Conversation& conversation,
                                const Chains& chains);

// Joins the names of each person in one document, and those of a screenplay's cast.
void join_person_names(const Discourse& discourse, const Conversation& conversation, Chains& chains);

}  // namespace connote
