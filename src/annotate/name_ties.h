#pragma once

#include <optional>
#include <span>
#include <vector>

#include "annotate/turns.h"
#include "people/name_uses.h"

namespace connote {

// How the names in and around a dialogue stand to each other. `stands_for` has, for each mention, the use
// of a name that it is or goes back to.
std::vector<NameTie> tie_names(const Discourse& discourse, const Conversation& conversation,
                               std::span<const std::optional<NameLink>> stands_for);

}  // namespace connote
