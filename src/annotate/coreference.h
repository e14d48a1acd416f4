#pragma once

#include <optional>
#include <vector>

#include "annotate/clusters.h"
#include "annotate/turns.h"

namespace connote {

// For each reference that is an "I" or "you" in a quotation, the node that the model takes it for.
using Guesses = std::vector<std::optional<std::uint32_t>>;

// Joins references to one entity: names by their spelling, then nouns and pronouns by the model's scores.
// "I" and "you" in quotations are left until the speakers are known.
Guesses resolve_references(const Discourse& discourse, const Conversation& conversation, Clusters& clusters);

}  // namespace connote
